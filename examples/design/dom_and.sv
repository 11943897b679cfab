// c = a & b on two shares. The register stops glitches from undoing the fresh mask.
module dom_and #(
    parameter bit Registered = 1'b1
) (
    input  logic       clk,
    input  logic [1:0] a,
    input  logic [1:0] b,
    input  logic       mask,
    output logic [1:0] c
);
  logic [1:0] own_q, cross_d, cross_q;
  assign cross_d = (a & {b[0], b[1]}) ^ {2{mask}};

  always_ff @(posedge clk) begin
    own_q   <= a & b;
    cross_q <= cross_d;
  end

  assign c = own_q ^ (Registered ? cross_q : cross_d);
endmodule
