// Just enough of RV32I for the tests. A store and a jump take one cycle each, so a function can
// return before its last store has reached the memory.
module quick (input clk, reset, input [31:0] code, loaded, output fetch, access,
              output [31:0] next_pc, address, stored, output [3:0] strobes);
  logic valid, loading;
  logic [31:0] pc;
  logic [31:0][31:0] x;
  wire load = valid && code[6:0] == 7'h03, store = valid && code[6:0] == 7'h23;
  wire lui = code[6:0] == 7'h37, jal = code[6:0] == 7'h6f, jalr = code[6:0] == 7'h67;
  wire waits = load && !loading;
  wire [31:0] offset = 32'($signed({code[31:25], store ? code[11:7] : code[24:20]}));
  wire [31:0] far = 32'($signed({code[31], code[19:12], code[20], code[30:21], 1'b0}));
  wire [31:0] result = load ? loaded : lui ? {code[31:12], 12'b0} : jal || jalr ? pc + 4 : address;
  assign address = x[code[19:15]] + offset;
  assign next_pc = !valid ? 0 : waits ? pc : jal ? pc + far : jalr ? address & ~32'd1 : pc + 4;
  assign {fetch, access, strobes} = {1'b1, waits || store, {4{store}}};
  assign stored = x[code[24:20]];
  always_ff @(posedge clk) begin
    {valid, loading, pc, x[0]} <= {!reset, waits, next_pc, 32'b0};
    for (int i = 1; i < 32; i++)
      if (valid && !store && !waits && code[11:7] == 5'(i)) x[i] <= result;
  end
endmodule
