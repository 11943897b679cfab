// Gated operands for the core's units, and its hidden registers with a clear.
//
// This module reads the core by hierarchical name, and units.ys connects its signals in place of
// the core's own. Upstream's ALU feeds all its units from one pair of operands, so each unit is
// cut from a separate instance of it; synthesis removes the rest of each.
/* verilator lint_off UNUSEDSIGNAL */
/* verilator lint_off PINMISSING */
module mascon_ibex_units
  import ibex_pkg::*;
#(
    parameter rv32b_e RV32B = RV32BNone
) (
    input logic clk_i,
    input logic rst_ni,
    input logic adder_en_i,
    input logic shifter_en_i,
    input logic bitmanip_en_i,
    input logic csr_en_i,
    input logic leaving_i
);
  logic [31:0] a, b;
  assign a = mascon_ibex.core.alu_operand_a_ex;
  assign b = mascon_ibex.core.alu_operand_b_ex;

  `define MASCON_ALU_UNIT(name, enable) \
    ibex_alu #(.RV32B(RV32B)) name ( \
        .operator_i         (mascon_ibex.core.alu_operator_ex), \
        .operand_a_i        (a & {32{enable}}), \
        .operand_b_i        (b & {32{enable}}), \
        .instr_first_cycle_i(mascon_ibex.core.instr_first_cycle_id), \
        .multdiv_operand_a_i(mascon_ibex.core.ex_block_i.multdiv_alu_operand_a & {33{enable}}), \
        .multdiv_operand_b_i(mascon_ibex.core.ex_block_i.multdiv_alu_operand_b & {33{enable}}), \
        .multdiv_sel_i      (mascon_ibex.core.ex_block_i.multdiv_sel), \
        .imd_val_q_i        ('{default: '0}) \
    );
  // The bitwise unit keeps bit positions apart, and needs no gate.
  `MASCON_ALU_UNIT(bitwise, 1'b1)
  `MASCON_ALU_UNIT(adder, adder_en_i)
  `MASCON_ALU_UNIT(shifter, shifter_en_i)
  `undef MASCON_ALU_UNIT

  logic [31:0] bitmanip_a, bitmanip_b, csr_wdata;
  logic [11:0] csr_addr;
  assign bitmanip_a = a & {32{bitmanip_en_i}};
  assign bitmanip_b = b & {32{bitmanip_en_i}};
  assign csr_wdata  = a & {32{csr_en_i}};
  assign csr_addr   = mascon_ibex.core.csr_addr & {12{csr_en_i}};

  // The first half of a misaligned load.
  logic [31:8] load_buffer_q;
  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) load_buffer_q <= '0;
    else if (leaving_i) load_buffer_q <= '0;
    else if (mascon_ibex.core.load_store_unit_i.rdata_update)
      load_buffer_q <= mascon_ibex.core.data_rdata_i[31:8];
  end

  // The partial results of rotations, multiplications and divisions.
  logic [33:0] imd_val_q[2];
  for (genvar i = 0; i < 2; i++) begin : gen_imd_val
    always_ff @(posedge clk_i or negedge rst_ni) begin
      if (!rst_ni) imd_val_q[i] <= '0;
      else if (leaving_i) imd_val_q[i] <= '0;
      else if (mascon_ibex.core.imd_val_we_ex[i]) imd_val_q[i] <= mascon_ibex.core.imd_val_d_ex[i];
    end
  end
endmodule
