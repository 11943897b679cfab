// Upstream's two-stage Ibex with a register file, and the measures that harden it.
module mascon_ibex
  import ibex_pkg::*;
#(
    parameter bit Hardened = 1'b1,
    parameter bit GateRegisterFile = Hardened,
    parameter bit GateAdder = Hardened,
    parameter bit Multiplier = 1'b0,
    parameter bit BitManipulation = 1'b0,
    // 1 adds the unmasked Ascon round, and 2 the masked one too. Both need GateRegisterFile.
    parameter int unsigned AsconShares = 0,
    parameter int unsigned AsconGap = 2
) (
    input logic clk_i,
    input logic rst_ni,

    output logic        instr_req_o,
    input  logic        instr_gnt_i,
    output logic [31:0] instr_addr_o,
    input  logic        instr_rvalid_i,
    input  logic [31:0] instr_rdata_i,

    output logic        data_req_o,
    input  logic        data_gnt_i,
    output logic [31:0] data_addr_o,
    output logic        data_we_o,
    output logic [ 3:0] data_be_o,
    output logic [31:0] data_wdata_o,
    input  logic        data_rvalid_i,
    input  logic [31:0] data_rdata_i
);
  localparam rv32m_e RV32M = Multiplier ? RV32MFast : RV32MNone;
  localparam rv32b_e RV32B = BitManipulation ? RV32BBalanced : RV32BNone;

  logic rf_we;
  logic [31:0] rf_wdata, rf_rdata_a, rf_rdata_b;
  // The hardened register file decodes its own addresses.
  /* verilator lint_off UNUSEDSIGNAL */
  logic [4:0] rf_raddr_a, rf_raddr_b, rf_waddr;
  /* verilator lint_on UNUSEDSIGNAL */

  /* verilator lint_off PINMISSING */
  ibex_core #(
      .RV32M(RV32M),
      .RV32B(RV32B)
  ) core (
      .clk_i,
      .rst_ni,
      .hart_id_i         ('0),
      .boot_addr_i       ('0),
      .fetch_enable_i    (IbexMuBiOn),
      .instr_req_o,
      .instr_addr_o,
      .instr_rdata_i,
      .instr_gnt_i,
      .instr_rvalid_i,
      .instr_err_i       (1'b0),
      .data_req_o,
      .data_we_o,
      .data_be_o,
      .data_addr_o,
      .data_wdata_o,
      .data_rdata_i,
      .data_gnt_i,
      .data_rvalid_i,
      .data_err_i        (1'b0),
      .rf_raddr_a_o      (rf_raddr_a),
      .rf_raddr_b_o      (rf_raddr_b),
      .rf_waddr_wb_o     (rf_waddr),
      .rf_we_wb_o        (rf_we),
      .rf_wdata_wb_ecc_o (rf_wdata),
      .rf_rdata_a_ecc_i  (rf_rdata_a),
      .rf_rdata_b_ecc_i  (rf_rdata_b),
      .ic_tag_rdata_i    ('{default: '0}),
      .ic_data_rdata_i   ('{default: '0}),
      .ic_scr_key_valid_i(1'b0),
      .irq_software_i    (1'b0),
      .irq_timer_i       (1'b0),
      .irq_external_i    (1'b0),
      .irq_fast_i        ('0),
      .irq_nm_i          (1'b0),
      .debug_req_i       (1'b0)
  );
  /* verilator lint_on PINMISSING */

  if (Hardened) begin : hardened
    mascon_ibex_pkg::enables_t enables;
    logic leaving;

    mascon_ibex_predecoder #(
        .RV32M(RV32M),
        .RV32B(RV32B)
    ) predecoder (
        .clk_i,
        .rst_ni,
        .next_instr_i(core.if_stage_i.instr_out),
        .next_new_i  (core.if_stage_i.if_id_pipe_reg_we),
        .next_valid_i(core.if_stage_i.instr_valid_id_d),
        .instr_i     (core.instr_rdata_id),
        .loading_i   (data_req_o & ~data_we_o),
        .needs_rs3_i (core.id_stage_i.decoder_i.use_rs3_d),
        .enables_o   (enables),
        .leaving_o   (leaving)
    );

    mascon_ibex_units #(
        .RV32B(RV32B)
    ) units (
        .clk_i,
        .rst_ni,
        .adder_en_i   (enables.adder | ~GateAdder),
        .shifter_en_i (enables.shifter),
        .bitmanip_en_i(enables.bitmanip),
        .csr_en_i     (enables.csr),
        .leaving_i    (leaving)
    );

    if (Multiplier) begin : m
      mascon_ibex_multdiv multdiv (
          .clk_i,
          .rst_ni,
          .enable_i (enables.multdiv),
          .leaving_i(leaving)
      );
    end
  end

  /* verilator lint_off UNUSEDSIGNAL */
  logic [31:1][31:0] rf_toggle;
  /* verilator lint_on UNUSEDSIGNAL */

  if (AsconShares == 0) begin : no_ascon
    assign rf_toggle = '0;
  end else if (AsconShares > 2 || !GateRegisterFile) begin : refused
    $error("the Ascon round has 1 or 2 shares, and needs the hardened register file");
  end else begin : ascon
    /* verilator lint_off UNUSEDSIGNAL */
    logic illegal, stall;
    /* verilator lint_on UNUSEDSIGNAL */

    mascon_ibex_ascon #(
        .Shares(AsconShares),
        .Gap   (AsconGap)
    ) unit (
        .clk_i,
        .rst_ni,
        .next_instr_i (core.if_stage_i.instr_out),
        .next_enters_i(core.if_stage_i.if_id_pipe_reg_we & core.if_stage_i.instr_valid_id_d &
                       ~core.if_stage_i.instr_err_out),
        .constant_i   (core.instr_rdata_id[27:20]),
        .registers_i  (file.registers.rf_reg),
        .toggle_o     (rf_toggle),
        .unknown_i    (core.id_stage_i.decoder_i.illegal_insn_o),
        .illegal_o    (illegal),
        .stall_o      (stall)
    );
  end

  if (GateRegisterFile) begin : file
    mascon_ibex_register_file registers (
        .clk_i,
        .read_a_i (hardened.enables.read_a),
        .read_b_i (hardened.enables.read_b),
        .write_i  (hardened.enables.write),
        .we_i     (rf_we),
        .wdata_i  (rf_wdata),
        .toggle_i (rf_toggle),
        .rdata_a_o(rf_rdata_a),
        .rdata_b_o(rf_rdata_b)
    );
  end else begin : file
    /* verilator lint_off PINMISSING */
    ibex_register_file_ff registers (
        .clk_i,
        .rst_ni,
        .test_en_i       (1'b0),
        .dummy_instr_id_i(1'b0),
        .dummy_instr_wb_i(1'b0),
        .raddr_a_i       (rf_raddr_a),
        .raddr_b_i       (rf_raddr_b),
        .waddr_a_i       (rf_waddr),
        .we_a_i          (rf_we),
        .wdata_a_i       (rf_wdata),
        .rdata_a_o       (rf_rdata_a),
        .rdata_b_o       (rf_rdata_b)
    );
    /* verilator lint_on PINMISSING */
  end
endmodule
