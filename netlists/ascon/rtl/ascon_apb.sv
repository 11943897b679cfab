// An Ascon coprocessor on a 32-bit APB bus. docs/hardware.md describes the registers.
module ascon_apb
  import ascon_pkg::*;
#(
    parameter int Datapath = Fast,  // Fast, Alu or Serial.
    parameter int Rounds   = 1,     // Fast only: 1, 2, 3, 4 or 6 rounds a cycle.
    parameter int Shares   = 1,     // 3 makes a Fast or Serial core a threshold implementation.
    parameter int Clearing = 0      // Fast only: 1 clears the state for a cycle between rounds.
) (
    input  logic        clk_i,
    input  logic        rst_ni,     // Synchronous. Keep the clock running: a wipe follows.
    input  logic        psel_i,
    input  logic        penable_i,
    input  logic        pwrite_i,
    input  logic [7:0]  paddr_i,
    input  logic [31:0] pwdata_i,
    output logic [31:0] prdata_o,
    output logic        pready_o,
    output logic        pslverr_o,
    input  logic [63:0] random_i,   // Fresh in each cycle. Serial reads 4 bits, one share none.
    output logic        trigger_o   // High during a permutation, for an oscilloscope.
);
  localparam logic [7:0] Info = 8'h00, Status = 8'h04, Result = 8'h08;
  localparam logic [7:0] Version = 1;
  localparam int Lane = Datapath == Serial ? 1 : 32;

  if (!(Datapath == Fast ? Rounds inside {1, 2, 3, 4, 6} && Shares inside {1, 3}
      : Rounds == 1 && Clearing == 0
        && (Datapath == Serial ? Shares inside {1, 3} : Datapath == Alu && Shares == 1)))
  begin : g_unsupported
    $fatal(1, "ascon_apb: there is no core with these parameters");
  end

  write_t write;
  status_t status;
  logic [31:0] result;
  logic transfer, writable, readable, taken, refused;

  always_comb begin
    write = '{kind: KindTag, last: paddr_i[5], bytes: paddr_i[3:2], data: pwdata_i};
    writable = 1'b1;
    casez (paddr_i)
      8'h0c:               write.kind = KindCommand;
      8'h10:               write.kind = KindKey;
      8'h14:               write.kind = KindNonce;
      8'h18, 8'b0010_??00: write.kind = KindAd;
      8'h1c, 8'b0011_??00: write.kind = KindText;
      default:             writable = paddr_i == 8'h40;
    endcase
  end

  assign transfer = psel_i && penable_i;
  assign readable = paddr_i inside {Info, Status, Result};
  assign pslverr_o = transfer && (pwrite_i ? !writable || refused : !readable);
  assign pready_o = pwrite_i ? !writable || taken || refused : paddr_i != Result || !status.busy;

  // While the core is busy, the result register may hold key stream or a part of the tag.
  assign prdata_o = (paddr_i == Info ? {16'ha5c0, Version, 8'(Shares)} : '0)
      | (paddr_i == Status ? 32'(status) : '0) | (paddr_i == Result && !status.busy ? result : '0);

  request_t request;
  logic [Shares-1:0][31:0] word;
  logic [Shares-1:0][Lane-1:0] lane;
  logic lane_valid, done;

  assign trigger_o = request.permute;

  ascon_mode #(.Shares(Shares), .Rounds(Rounds), .Lane(Lane)) u_mode (
      .clk_i,
      .rst_ni,
      .write_valid_i  (transfer && pwrite_i && writable),
      .write_i        (write),
      .write_taken_o  (taken),
      .write_refused_o(refused),
      .status_o       (status),
      .result_o       (result),
      .request_o      (request),
      .word_o         (word),
      .lane_i         (lane),
      .lane_valid_i   (lane_valid),
      .done_i         (done)
  );

  if (Datapath == Fast) begin : g_fast
    assign lane_valid = 1'b1;
    ascon_fast #(.Shares(Shares), .Rounds(Rounds), .Clearing(Clearing != 0)) u_datapath (
        .clk_i,
        .rst_ni,
        .request_i(request),
        .word_i   (word),
        .random_i,
        .lane_o   (lane),
        .done_o   (done)
    );
  end else if (Datapath == Alu) begin : g_alu
    logic unused_random;
    assign unused_random = ^random_i;
    assign lane_valid = 1'b1;
    ascon_alu u_datapath (
        .clk_i,
        .rst_ni,
        .request_i(request),
        .word_i   (word),
        .lane_o   (lane),
        .done_o   (done)
    );
  end else begin : g_serial
    logic unused_random;
    assign unused_random = ^random_i[63:4];
    ascon_serial #(.Shares(Shares)) u_datapath (
        .clk_i,
        .rst_ni,
        .request_i   (request),
        .word_i      (word),
        .random_i    (random_i[3:0]),
        .lane_o      (lane),
        .lane_valid_o(lane_valid),
        .done_o      (done)
    );
  end
endmodule
