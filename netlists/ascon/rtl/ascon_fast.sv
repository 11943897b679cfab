// The fast datapath: Rounds whole rounds in one cycle.
module ascon_fast
  import ascon_pkg::*;
#(
    parameter int Shares   = 1,
    parameter int Rounds   = 1,
    parameter bit Clearing = 0
) (
    input  logic                    clk_i,
    input  logic                    rst_ni,
    input  request_t                request_i,
    input  logic [Shares-1:0][31:0] word_i,
    input  logic [63:0]             random_i,
    output logic [Shares-1:0][31:0] lane_o,
    output logic                    done_o
);
  typedef logic [Shares-1:0][4:0][63:0] state_t;
  state_t state_q, permuted, next_state;

  for (genvar r = 0; r < Rounds; r++) begin : g_round
    state_t x, y, z;
    logic [3:0] unused_guard;

    if (r == 0) begin : g_first
      assign x = state_q;
    end else begin : g_later
      assign x = g_round[r-1].z;
    end

    ascon_sbox #(.Shares(Shares), .Width(64)) u_sbox (
        .x_i       (x),
        .constant_i(64'(round_constant(request_i.round + 4'(r)))),
        .guard_i   (random_i[4*r+:4]),
        .guard_o   (unused_guard),
        .y_o       (y)
    );

    for (genvar s = 0; s < Shares; s++) begin : g_share
      for (genvar i = 0; i < 5; i++) begin : g_row
        assign z[s][i] = y[s][i] ^ rotate(y[s][i], RotationA[i]) ^ rotate(y[s][i], RotationB[i]);
      end
    end
  end

  // Where 3, 4 or 6 does not divide a permutation of 6 or 8 rounds, two rounds are left over.
  if (Rounds > 2) begin : g_remainder
    assign permuted = request_i.round == 4'd10 ? g_round[1].z : g_round[Rounds-1].z;
  end else begin : g_no_remainder
    assign permuted = g_round[Rounds-1].z;
  end

  // A round's output share s + 1 depends on its input share s + 2, which only an unread word
  // hides from the S-box of share s. Here the state is zero for a cycle in between instead.
  if (Clearing) begin : g_clearing
    state_t parked_q;
    logic is_parked_q, park;

    assign park = request_i.permute && !is_parked_q;
    assign next_state = parked_q;
    assign done_o = !park;
    always_ff @(posedge clk_i) begin
      is_parked_q <= rst_ni && park;
      parked_q <= park ? permuted : '0;
    end
  end else begin : g_direct
    logic unused_reset;
    assign unused_reset = rst_ni;
    assign next_state = permuted;
    assign done_o = 1'b1;
  end

  logic [Shares-1:0][31:0] updated;

  ascon_lane #(.Shares(Shares), .Width(32)) u_lane (
      .clear_i(request_i.clear),
      .old_i  (lane_o),
      .add_i  (word_i),
      .random_i,
      .new_o  (updated)
  );

  logic [9:0] chosen;
  assign chosen = 10'd1 << {request_i.row, request_i.half};

  always_comb begin
    lane_o = '0;
    for (int s = 0; s < Shares; s++)
      for (int w = 0; w < 10; w++) lane_o[s] |= state_q[s][w/2][32*(w%2)+:32] & {32{chosen[w]}};
  end

  for (genvar s = 0; s < Shares; s++) begin : g_share
    for (genvar w = 0; w < 10; w++) begin : g_word
      always_ff @(posedge clk_i)
        if (request_i.permute) state_q[s][w/2][32*(w%2)+:32] <= next_state[s][w/2][32*(w%2)+:32];
        else if (request_i.access && chosen[w]) state_q[s][w/2][32*(w%2)+:32] <= updated[s];
    end
  end
endmodule
