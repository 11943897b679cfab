// The example core behind AHB-Lite, on which the data of a write comes a cycle after its address.
module ahb_tiny (
    input  logic        hclk,
    input  logic        hresetn,
    output logic [31:0] haddr,
    output logic [ 1:0] htrans,
    output logic        hwrite,
    output logic [ 2:0] hsize,
    output logic [ 3:0] hprot,
    output logic [31:0] hwdata,
    input  logic [31:0] hrdata,
    /* verilator lint_off UNUSEDSIGNAL */
    input  logic        hready
    /* verilator lint_on UNUSEDSIGNAL */
);
  logic enable;
  logic [3:0] strobes;
  logic [31:0] wdata;

  tiny core (
      .clk        (hclk),
      .reset      (~hresetn),
      .start      (32'h100),
      .mem_enable (enable),
      .mem_address(haddr),
      .mem_strobes(strobes),
      .mem_out    (wdata),
      .mem_in     (hrdata)
  );

  assign htrans = {enable, 1'b0};
  assign hwrite = |strobes;
  assign hsize  = core.fetching ? 3'd2 : {1'b0, core.funct[1:0]};
  assign hprot  = {3'b001, ~core.fetching};
  always_ff @(posedge hclk) hwdata <= wdata;
endmodule
