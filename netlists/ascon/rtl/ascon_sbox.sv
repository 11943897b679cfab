// The round constant and the S-box on Width adjacent slices, plain or in three shares.
//
// Output share s reads shares s and s + 1 only, guards included. No glitch can then join
// three shares, even through the multiplexers that hold and update share s.
module ascon_sbox #(
    parameter int Shares = 1,
    parameter int Width  = 64
) (
    input  logic [Shares-1:0][4:0][Width-1:0] x_i,
    input  logic [Width-1:0]                  constant_i,
    // Shared chi is not uniform. Each slice's outputs 3 and 4 are therefore masked again with
    // shares 0 and 1 of the inputs 3 and 4 of the slice below: its guards, by share and input.
    input  logic [1:0][4:3]                   guard_i,
    output logic [1:0][4:3]                   guard_o,
    output logic [Shares-1:0][4:0][Width-1:0] y_o
);
  logic [Shares-1:0][4:0][Width-1:0] a, chi;

  for (genvar s = 0; s < Shares; s++) begin : g_affine
    assign a[s][0]   = x_i[s][0] ^ x_i[s][4];
    assign a[s][1]   = x_i[s][1];
    assign a[s][2]   = x_i[s][2] ^ x_i[s][1] ^ (s == 0 ? constant_i : '0);
    assign a[s][3]   = x_i[s][3];
    assign a[s][4]   = x_i[s][4] ^ x_i[s][3];

    assign y_o[s][0] = chi[s][0] ^ chi[s][4];
    assign y_o[s][1] = chi[s][1] ^ chi[s][0];
    assign y_o[s][2] = s == 0 ? ~chi[s][2] : chi[s][2];
    assign y_o[s][3] = chi[s][3] ^ chi[s][2];
    assign y_o[s][4] = chi[s][4];
  end

  if (Shares == 1) begin : g_plain
    logic unused_guard;
    assign unused_guard = ^guard_i;
    assign guard_o = '0;
    for (genvar i = 0; i < 5; i++) begin : g_row
      assign chi[0][i] = a[0][i] ^ (~a[0][(i+1)%5] & a[0][(i+2)%5]);
    end
  end else begin : g_threshold
    for (genvar i = 0; i < 5; i++) begin : g_row
      localparam int J = (i + 1) % 5, K = (i + 2) % 5;
      logic [Width-1:0] guard0, guard1;
      logic [2:0][Width-1:0] guard;

      if (i < 3) begin : g_unguarded
        assign {guard1, guard0} = '0;
      end else begin : g_guarded
        assign {guard_o[0][i], guard0} = {a[0][i], guard_i[0][i]};
        assign {guard_o[1][i], guard1} = {a[1][i], guard_i[1][i]};
      end
      assign guard = {guard0, guard1, guard0 ^ guard1};

      for (genvar s = 0; s < 3; s++) begin : g_share
        localparam int T = (s + 1) % 3;
        assign chi[s][i] = a[s][i] ^ guard[s]
            ^ (~(a[s][J] ^ a[T][J]) & a[s][K]) ^ (a[s][J] & a[T][K]);
      end
    end
  end
endmodule
