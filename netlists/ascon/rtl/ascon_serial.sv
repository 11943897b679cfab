// The low-area datapath: five shift registers and a temporary one, a bit a cycle.
//
// A round is seven passes of 64 cycles. Pass 0 sends every slice through the one S-box.
// Pass i + 1 computes the linear layer of row i into the temporary, and pass i + 2 moves it back.
// An access is one turn of its row.
module ascon_serial
  import ascon_pkg::*;
#(
    parameter int Shares = 1
) (
    input  logic                    clk_i,
    input  logic                    rst_ni,
    input  request_t                request_i,
    input  logic [Shares-1:0][31:0] word_i,
    input  logic [3:0]              random_i,
    output logic [Shares-1:0]       lane_o,
    output logic                    lane_valid_o,
    output logic                    done_o
);
  logic [Shares-1:0][4:0][63:0] state_q;
  logic [Shares-1:0][63:0] temporary_q;
  logic [5:0] slice_q;
  logic [2:0] pass_q;
  logic [6:0] pass;

  assign pass = 7'(request_i.permute) << pass_q;
  assign done_o = &slice_q && (request_i.access || pass[6]);
  assign lane_valid_o = slice_q[5] == request_i.half;

  always_ff @(posedge clk_i)
    if (!rst_ni || done_o) {pass_q, slice_q} <= '0;
    else if (request_i.permute || request_i.access) {pass_q, slice_q} <= {pass_q, slice_q} + 9'd1;

  logic [Shares-1:0][4:0] lowest, substituted;
  logic [3:0] guard_q, next_guard;
  logic [7:0] constant;

  assign constant = round_constant(request_i.round);

  ascon_sbox #(.Shares(Shares), .Width(1)) u_sbox (
      .x_i       (lowest),
      .constant_i(slice_q[5:3] == '0 && constant[slice_q[2:0]]),
      .guard_i   (guard_q),
      .guard_o   (next_guard),
      .y_o       (substituted)
  );

  // Slice 0 is guarded by random bits of the two cycles before it. Bits 1 and 0 would not do: an
  // access that ends just before has used them, as the only masks of a bit that it clears.
  always_ff @(posedge clk_i)
    guard_q <= pass[0] ? next_guard : {guard_q[2], random_i[3], guard_q[0], random_i[2]};

  logic [Shares-1:0] added, updated;
  logic [4:0] chosen;

  assign chosen = 5'd1 << request_i.row;

  ascon_lane #(.Shares(Shares), .Width(1)) u_lane (
      .clear_i (request_i.clear && lane_valid_o),
      .old_i   (lane_o),
      .add_i   (added),
      .random_i(random_i[1:0]),
      .new_o   (updated)
  );

  for (genvar s = 0; s < Shares; s++) begin : g_share
    logic [4:0] diffused;

    assign lane_o[s] = |(lowest[s] & chosen);
    assign added[s]  = word_i[s][slice_q[4:0]] && lane_valid_o;

    // Outside the linear layer this shifts in zeros, and so wipes itself.
    always_ff @(posedge clk_i) temporary_q[s] <= {|(diffused & pass[5:1]), temporary_q[s][63:1]};

    for (genvar i = 0; i < 5; i++) begin : g_row
      logic incoming;

      assign lowest[s][i] = state_q[s][i][0];
      assign diffused[i] = lowest[s][i] ^ state_q[s][i][RotationA[i]] ^ state_q[s][i][RotationB[i]];
      assign incoming = pass[0] ? substituted[s][i]
          : pass[i+1] ? lowest[s][i] : pass[i+2] ? temporary_q[s][0] : updated[s];

      always_ff @(posedge clk_i)
        if (pass[0] || pass[i+1] || pass[i+2] || (request_i.access && chosen[i]))
          state_q[s][i] <= {incoming, state_q[s][i][63:1]};
    end
  end
endmodule
