// Decodes each instruction a stage early, so that every enable comes straight from a flip-flop
// and cannot glitch. An empty execute stage enables nothing.
module mascon_ibex_predecoder
  import ibex_pkg::*;
  import mascon_ibex_pkg::*;
#(
    parameter rv32m_e RV32M = RV32MNone,
    parameter rv32b_e RV32B = RV32BNone
) (
    input logic clk_i,
    input logic rst_ni,

    input logic [31:0] next_instr_i,
    input logic        next_new_i,
    input logic        next_valid_i,

    /* verilator lint_off UNUSEDSIGNAL */
    input logic [31:0] instr_i,
    /* verilator lint_on UNUSEDSIGNAL */
    input logic        loading_i,
    input logic        needs_rs3_i,

    output enables_t enables_o,
    output logic     leaving_o   // the last cycle of the instruction in the execute stage
);
  function automatic logic [31:1] select(logic enable, logic [4:0] index);
    for (int i = 1; i < 32; i++) select[i] = enable & (index == 5'(i));
  endfunction

  logic reads_a, reads_b, writes, multiplies, divides, accesses_csr;
  alu_op_e operator;

  // Decoded as for a second cycle, which is when a jump writes its link register.
  /* verilator lint_off PINMISSING */
  ibex_decoder #(
      .RV32M(RV32M),
      .RV32B(RV32B)
  ) decoder (
      .clk_i,
      .rst_ni,
      .instr_rdata_i      (next_instr_i),
      .instr_rdata_alu_i  (next_instr_i),
      .instr_first_cycle_i(1'b0),
      .illegal_c_insn_i   (1'b0),
      .branch_taken_i     (1'b1),
      .rf_ren_a_o         (reads_a),
      .rf_ren_b_o         (reads_b),
      .rf_we_o            (writes),
      .alu_operator_o     (operator),
      .mult_sel_o         (multiplies),
      .div_sel_o          (divides),
      .csr_access_o       (accesses_csr)
  );
  /* verilator lint_on PINMISSING */

  enables_t entering, staying;

  always_comb begin
    entering = '0;
    entering.read_a = select(reads_a, next_instr_i[19:15]);
    entering.read_b = select(reads_b, next_instr_i[24:20]);
    entering.write = select(writes, next_instr_i[11:7]);
    entering.multdiv = multiplies | divides;
    entering.csr = accesses_csr;
    case (operator)
      ALU_AND, ALU_OR, ALU_XOR, ALU_ANDN, ALU_ORN, ALU_XNOR: ;
      ALU_SLL, ALU_SRL, ALU_SRA: entering.shifter = 1'b1;
      ALU_ADD, ALU_SUB, ALU_SLT, ALU_SLTU, ALU_SH1ADD, ALU_SH2ADD, ALU_SH3ADD:
      entering.adder = ~accesses_csr;
      ALU_MIN, ALU_MINU, ALU_MAX, ALU_MAXU: {entering.adder, entering.bitmanip} = 2'b11;
      default: {entering.shifter, entering.bitmanip} = {2{RV32B != RV32BNone}};
    endcase

    staying = enables_o;
    // A load opens its destination only when the data comes, apart from the last instruction.
    if (loading_i) staying.write = select(1'b1, instr_i[11:7]);
    if (needs_rs3_i) staying.read_a = select(1'b1, instr_i[31:27]);
  end

  assign leaving_o = next_new_i | ~next_valid_i;

  always_ff @(posedge clk_i or negedge rst_ni) begin
    if (!rst_ni) enables_o <= '0;
    else if (!next_valid_i) enables_o <= '0;
    else enables_o <= next_new_i ? entering : staying;
  end
endmodule
