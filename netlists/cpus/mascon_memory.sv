// The data memory that mascon gives a CPU. It answers in the cycle after a request, in which one
// bit of read_i or write_i selects a word. Both its buses are zero when idle.
module mascon_memory #(
    parameter int unsigned Words = 4,
    // The data of a write comes a cycle after its request, as on AHB.
    parameter bit LateData = 1'b0
) (
    input  logic             clk_i,
    input  logic             storing_i,
    input  logic [      3:0] lanes_i,
    input  logic [     31:0] wdata_i,
    input  logic [Words-1:0] read_i,
    input  logic [Words-1:0] write_i,
    output logic [     31:0] rdata_o
);
  logic [3:0] lanes_q;
  logic [31:0] wdata;
  logic [Words-1:0][31:0] selected;

  always_ff @(posedge clk_i) lanes_q <= lanes_i & {4{storing_i}};

  if (LateData) begin : late
    assign wdata = wdata_i;
  end else begin : early
    always_ff @(posedge clk_i) wdata <= wdata_i & {32{storing_i}};
  end

  for (genvar i = 0; i < Words; i++) begin : word
    (* keep *) logic [31:0] q;

    always_ff @(posedge clk_i) begin
      for (int lane = 0; lane < 4; lane++) begin
        if (write_i[i] & lanes_q[lane]) q[8*lane+:8] <= wdata[8*lane+:8];
      end
    end

    assign selected[i] = q & {32{read_i[i]}};
  end

  always_comb begin
    rdata_o = '0;
    for (int i = 0; i < Words; i++) rdata_o |= selected[i];
  end
endmodule
