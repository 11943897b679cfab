// The new value of Width state bits that the mode controller accesses.
//
// Shares get fresh masks at each access. That shares the public words, and parts the masks of
// the state from those of the key, which enters it four times.
module ascon_lane #(
    parameter int Shares = 1,
    parameter int Width  = 32
) (
    input  logic                         clear_i,
    input  logic [Shares-1:0][Width-1:0] old_i,
    input  logic [Shares-1:0][Width-1:0] add_i,
    input  logic [1:0][Width-1:0]        random_i,
    output logic [Shares-1:0][Width-1:0] new_o
);
  logic [Shares-1:0][Width-1:0] masks;

  if (Shares == 1) begin : g_plain
    logic unused_random;
    assign unused_random = ^random_i;
    assign masks = '0;
  end else begin : g_threshold
    assign masks = {random_i, random_i[0] ^ random_i[1]};
  end

  assign new_o = (clear_i ? '0 : old_i) ^ (add_i ^ masks);
endmodule
