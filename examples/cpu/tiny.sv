// A small RV32I core, for docs/cpus.md. One memory, which answers in the next cycle, holds both
// instructions and data. It has no CSRs and no traps.
module tiny (
    input  logic        clk,
    input  logic        reset,
    input  logic [31:0] start,
    output logic        mem_enable,
    output logic [31:0] mem_address,
    output logic [ 3:0] mem_strobes,
    output logic [31:0] mem_out,
    input  logic [31:0] mem_in
);
  localparam logic [6:0] Load = 7'h03, Immediate = 7'h13, Auipc = 7'h17, Store = 7'h23;
  localparam logic [6:0] Register = 7'h33, Lui = 7'h37, Branch = 7'h63, Jalr = 7'h67, Jal = 7'h6f;

  enum logic [1:0] {Fetching, Decoding, Executing, Loading} state;
  logic [31:0] pc, instruction, operand_a, operand_b, computed, loaded, result, next_pc;
  logic [31:0][31:0] x;

  wire fetching = state == Fetching;
  wire [6:0] opcode = instruction[6:0];
  wire [2:0] funct = instruction[14:12];
  wire [31:0] i_value = 32'($signed(instruction[31:20]));
  wire [31:0] s_value = 32'($signed({instruction[31:25], instruction[11:7]}));
  wire [31:0] u_value = {instruction[31:12], 12'b0};
  wire [31:0] b_value = {s_value[31:12], s_value[0], s_value[10:1], 1'b0};
  wire [31:0] j_value = {i_value[31:20], instruction[19:12], i_value[0], i_value[10:1], 1'b0};

  wire [31:0] second = opcode == Immediate ? i_value : operand_b;
  wire [31:0] address = operand_a + (opcode == Store ? s_value : i_value);
  wire less = $signed(operand_a) < $signed(second);
  wire below = operand_a < second;
  wire taken = funct[0] ^ (funct[2] ? (funct[1] ? below : less) : operand_a == second);
  wire [31:0] filled = $signed(operand_a) >>> second[4:0];
  wire [31:0] shifted_in = mem_in >> {address[1:0], 3'b0};

  always_comb begin
    case (funct)
      0: computed = opcode == Register && instruction[30] ? operand_a - second : operand_a + second;
      1: computed = operand_a << second[4:0];
      2: computed = 32'(less);
      3: computed = 32'(below);
      4: computed = operand_a ^ second;
      5: computed = instruction[30] ? filled : operand_a >> second[4:0];
      6: computed = operand_a | second;
      7: computed = operand_a & second;
    endcase
    case (funct[1:0])
      0: loaded = {{24{shifted_in[7] & ~funct[2]}}, shifted_in[7:0]};
      1: loaded = {{16{shifted_in[15] & ~funct[2]}}, shifted_in[15:0]};
      default: loaded = shifted_in;
    endcase
    case (opcode)
      Load: {result, next_pc} = {loaded, pc + 32'd4};
      Lui: {result, next_pc} = {u_value, pc + 32'd4};
      Auipc: {result, next_pc} = {pc + u_value, pc + 32'd4};
      Jal: {result, next_pc} = {pc + 32'd4, pc + j_value};
      Jalr: {result, next_pc} = {pc + 32'd4, address & ~32'd1};
      Branch: {result, next_pc} = {32'd0, pc + (taken ? b_value : 32'd4)};
      default: {result, next_pc} = {computed, pc + 32'd4};
    endcase
  end

  wire storing = state == Executing && opcode == Store;
  wire asking = state == Executing && opcode == Load;
  wire [3:0] size = {funct[1], funct[1], |funct[1:0], 1'b1};
  assign mem_enable = fetching | storing | asking;
  assign mem_address = fetching ? pc : address;
  assign mem_strobes = storing ? size << address[1:0] : 4'b0;
  assign mem_out = storing ? operand_b << {address[1:0], 3'b0} : 32'b0;

  always_ff @(posedge clk) begin
    if (reset) begin
      state <= Fetching;
      pc <= start;
      x[0] <= '0;
    end else if (fetching) begin
      state <= Decoding;
    end else if (state == Decoding) begin
      state <= Executing;
      instruction <= mem_in;
      operand_a <= x[mem_in[19:15]];
      operand_b <= x[mem_in[24:20]];
    end else if (asking) begin
      state <= Loading;
    end else begin
      state <= Fetching;
      pc <= next_pc;
      for (int i = 1; i < 32; i++) begin
        if (opcode != Store && opcode != Branch && instruction[11:7] == 5'(i)) x[i] <= result;
      end
    end
  end
endmodule
