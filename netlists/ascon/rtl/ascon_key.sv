// The key, in shares that never meet here.
//
// A key is written whole and in order, and its first word voids the one before. If single words
// could be replaced, whoever has the bus could search for the old key 32 bits at a time.
module ascon_key #(
    parameter int Shares = 1
) (
    input  logic                    clk_i,
    input  logic                    rst_ni,
    input  logic                    write_i,
    input  logic [31:0]             data_i,
    input  logic                    forget_i,  // Void the key.
    input  logic                    wipe_i,    // Erase a key that is void or incomplete.
    input  logic [1:0]              index_i,
    output logic [Shares-1:0][31:0] word_o,
    output logic                    valid_o
);
  localparam int Words = 4 * Shares;
  localparam int CountBits = $clog2(Words);

  logic [CountBits-1:0] count_q;
  logic erase, complete;
  logic [31:0] data;

  assign erase = wipe_i && !valid_o;
  assign complete = count_q == CountBits'(Words - 1);
  assign data = write_i ? data_i : '0;

  always_ff @(posedge clk_i) begin
    if (!rst_ni || forget_i) valid_o <= 1'b0;
    else if (write_i) valid_o <= complete;

    if (wipe_i || (write_i && complete)) count_q <= '0;
    else if (write_i) count_q <= count_q + CountBits'(1);
  end

  for (genvar s = 0; s < Shares; s++) begin : g_share
    logic [3:0][31:0] key_q;

    assign word_o[s] = index_i[1] ? (index_i[0] ? key_q[3] : key_q[2])
        : (index_i[0] ? key_q[1] : key_q[0]);

    for (genvar w = 0; w < 4; w++) begin : g_word
      always_ff @(posedge clk_i)
        if (erase || (write_i && count_q == CountBits'(4 * s + w))) key_q[w] <= data;
    end
  end
endmodule
