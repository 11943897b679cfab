// Gated operands for the multiplier and divider, and the divider's registers with a clear.
// multdiv.ys connects them in place of the core's own.
/* verilator lint_off UNUSEDSIGNAL */
module mascon_ibex_multdiv (
    input logic clk_i,
    input logic rst_ni,
    input logic enable_i,
    input logic leaving_i
);
  logic [31:0] a, b, numerator_q, quotient_q;
  assign a = mascon_ibex.core.multdiv_operand_a_ex & {32{enable_i}};
  assign b = mascon_ibex.core.multdiv_operand_b_ex & {32{enable_i}};

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) begin
      {numerator_q, quotient_q} <= '0;
    end else if (leaving_i) begin
      {numerator_q, quotient_q} <= '0;
    end else if (mascon_ibex.core.ex_block_i.gen_multdiv_fast.multdiv_i.div_en_internal) begin
      numerator_q <= mascon_ibex.core.ex_block_i.gen_multdiv_fast.multdiv_i.op_numerator_d;
      quotient_q  <= mascon_ibex.core.ex_block_i.gen_multdiv_fast.multdiv_i.op_quotient_d;
    end
  end
endmodule
