// A data memory of flip-flops with registered one-hot selects. It answers in the next cycle.
// Both data buses are zero when idle, and a write reads nothing.
module mascon_ibex_memory #(
    parameter int unsigned Words = 64
) (
    input  logic                     clk_i,
    input  logic                     rst_ni,
    input  logic                     req_i,
    input  logic                     we_i,
    input  logic [              3:0] be_i,
    input  logic [$clog2(Words)-1:0] index_i,
    input  logic [             31:0] wdata_i,
    output logic                     rvalid_o,
    output logic [             31:0] rdata_o
);
  logic [3:0] be_q;
  logic [31:0] wdata_q;
  logic [Words-1:0][31:0] selected;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) rvalid_o <= 1'b0;
    else rvalid_o <= req_i;
  end

  always_ff @(posedge clk_i) begin
    be_q <= be_i & {4{req_i}};
    wdata_q <= wdata_i & {32{req_i & we_i}};
  end

  for (genvar i = 0; i < Words; i++) begin : word
    logic read_q, write_q;
    (* keep *) logic [31:0] q;

    always_ff @(posedge clk_i) begin
      read_q  <= req_i & ~we_i & (index_i == i);
      write_q <= req_i & we_i & (index_i == i);
      for (int lane = 0; lane < 4; lane++) begin
        if (write_q & be_q[lane]) q[8*lane+:8] <= wdata_q[8*lane+:8];
      end
    end

    assign selected[i] = q & {32{read_q}};
  end

  always_comb begin
    rdata_o = '0;
    for (int i = 0; i < Words; i++) rdata_o |= selected[i];
  end
endmodule
