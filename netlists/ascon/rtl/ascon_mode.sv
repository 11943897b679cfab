// Ascon-AEAD128 and Ascon-128, as a sequence of requests to any of the datapaths.
//
// The state is ten 32-bit words in the order of the byte stream, so word 2 * row starts a row.
// The path through the steps depends on the bus writes' addresses and on commands, never on data.
module ascon_mode
  import ascon_pkg::*;
#(
    parameter int Shares = 1,
    parameter int Rounds = 1,  // How many the datapath runs for one request.
    parameter int Lane   = 32  // How many bits of a word it shows at a time.
) (
    input  logic                        clk_i,
    input  logic                        rst_ni,
    // A write stays unchanged until it is taken or refused.
    input  logic                        write_valid_i,
    input  write_t                      write_i,
    output logic                        write_taken_o,
    output logic                        write_refused_o,
    output status_t                     status_o,
    output logic [31:0]                 result_o,
    output request_t                    request_o,
    output logic [Shares-1:0][31:0]     word_o,
    input  logic [Shares-1:0][Lane-1:0] lane_i,
    input  logic                        lane_valid_i,
    input  logic                        done_i
);
  localparam logic [1:0] Abort = 0, Encrypt = 1, Decrypt = 2, Forget = 3;

  // A given tag is added to the expected one. Unsharing that difference would give the expected
  // tag away, so a threshold core clears x0 to x2, permutes, and unshares x3 and x4 of the image.
  // This is what they hold if the difference was zero.
  localparam logic [1:0][63:0] ImageOfZero = {64'h045d648e4def12c9, 64'h3fe53f36f2c1178c};

  typedef enum logic [4:0] {
    Wipe, Idle, LoadIv, LoadKey, Nonce, InitPermute, InitKey,
    Ad, AdPermute, LastAdPermute, Separate,
    Text, TextReveal, TextAbsorb, TextPermute,
    FinalKey, FinalPermute, TagKey, Tag, TagReveal, TagOutput,
    CheckClear, CheckPermute, Check, CheckReveal, CheckCompare
  } step_e;

  step_e step_q, step_d;
  logic [3:0] index_q, index_d, round_q;
  logic decrypt_q, legacy_q, has_ad_q, reveal_q, checked_q, mismatch_q;

  // ---- Which writes are taken

  logic command, start, abort, expected, go, skip_ad, has_key;
  logic [1:0] verb;

  always_comb begin
    status_o.busy = !(step_q inside {Idle, Nonce, Ad, Text, Tag});
    status_o.has_key = has_key;
    status_o.accepted = checked_q && !mismatch_q;
    status_o.refused = checked_q && mismatch_q;
    case (step_q)
      Nonce:   status_o.expects = KindNonce;
      Ad:      status_o.expects = KindAd;
      Text:    status_o.expects = KindText;
      Tag:     status_o.expects = KindTag;
      default: status_o.expects = KindKey;
    endcase
  end

  assign verb = write_i.data[1:0];
  assign command = write_valid_i && !status_o.busy && write_i.kind == KindCommand;
  assign start = command && verb inside {Encrypt, Decrypt} && step_q == Idle && has_key;
  assign abort = command && verb inside {Abort, Forget};
  assign expected = write_valid_i && !status_o.busy && write_i.kind == status_o.expects;
  assign skip_ad = !has_ad_q && write_i.last && write_i.bytes == '0;
  assign write_refused_o = write_valid_i && !status_o.busy && !(start || abort || expected);

  always_comb
    case (step_q)
      Idle:       write_taken_o = start || abort || expected;
      Nonce, Ad:  write_taken_o = abort || (expected && done_i);
      Tag:        write_taken_o = abort || (expected && decrypt_q && done_i);
      Text:       write_taken_o = abort;
      TextAbsorb: write_taken_o = done_i;
      default:    write_taken_o = step_q == TagOutput;
    endcase

  // ---- The sequence

  logic [3:0] last_of_rate;
  logic [4:0] next_round;
  logic permute, access, finished;

  assign permute = step_q inside
      {InitPermute, AdPermute, LastAdPermute, TextPermute, FinalPermute, CheckPermute};
  always_comb
    case (step_q)
      Idle, Text, TagOutput, Check, CheckCompare: access = 1'b0;
      Nonce, Ad: access = expected;
      Tag: access = expected && decrypt_q;
      default: access = !permute;
    endcase

  assign request_o = '{
      permute: permute, round: round_q, access: access, clear: step_q inside {Wipe, CheckClear},
      row: index_q[3:1], half: index_q[0] ^ legacy_q
  };
  assign last_of_rate = legacy_q ? 4'd1 : 4'd3;
  assign next_round = 5'(round_q) + 5'(Rounds);
  assign finished = done_i && next_round >= 5'd12;
  assign go = permute ? finished : access ? done_i : status_o.busy || start || expected;

  always_comb begin
    step_d  = step_q;
    index_d = index_q + 4'd1;
    case (step_q)
      Wipe:          if (index_q == 9) step_d = Idle;
      Idle:          {step_d, index_d} = {start ? LoadIv : Idle, 4'd0};
      LoadIv:        if (index_q == 1) step_d = LoadKey;
      LoadKey:       if (index_q == 5) step_d = Nonce;
      Nonce:         if (index_q == 9) step_d = InitPermute;
      InitPermute:   {step_d, index_d} = {InitKey, 4'd6};
      InitKey:       if (index_q == 9) {step_d, index_d} = {Ad, 4'd0};
      Ad: begin
        if (skip_ad) {step_d, index_d} = {Separate, 4'd9};
        else if (write_i.last) step_d = LastAdPermute;
        else if (index_q == last_of_rate) step_d = AdPermute;
      end
      AdPermute:     {step_d, index_d} = {Ad, 4'd0};
      LastAdPermute: {step_d, index_d} = {Separate, 4'd9};
      Separate:      {step_d, index_d} = {Text, 4'd0};
      Text:          {step_d, index_d} = {TextReveal, index_q};
      TextReveal:    {step_d, index_d} = {TextAbsorb, index_q};
      TextAbsorb: begin
        if (write_i.last) {step_d, index_d} = {FinalKey, last_of_rate + 4'd1};
        else step_d = index_q == last_of_rate ? TextPermute : Text;
      end
      TextPermute:   {step_d, index_d} = {Text, 4'd0};
      FinalKey:      if (index_q == last_of_rate + 4'd4) step_d = FinalPermute;
      FinalPermute:  {step_d, index_d} = {TagKey, 4'd6};
      TagKey:        if (index_q == 9) {step_d, index_d} = {Tag, 4'd6};
      Tag: begin
        if (!decrypt_q) {step_d, index_d} = {TagReveal, index_q};
        else if (index_q == 9) {step_d, index_d} = Shares == 1 ? {Check, 4'd6} : {CheckClear, 4'd0};
      end
      TagReveal:     {step_d, index_d} = {TagOutput, index_q};
      TagOutput:     {step_d, index_d} = index_q == 9 ? {Wipe, 4'd0} : {Tag, index_d};
      CheckClear:    if (index_q == 5) step_d = CheckPermute;
      CheckPermute:  {step_d, index_d} = {Check, 4'd6};
      Check:         {step_d, index_d} = {CheckReveal, index_q};
      CheckReveal:   {step_d, index_d} = {CheckCompare, index_q};
      CheckCompare:  {step_d, index_d} = index_q == 9 ? {Wipe, 4'd0} : {Check, index_d};
      default:       {step_d, index_d} = {Wipe, 4'd0};
    endcase
  end

  always_ff @(posedge clk_i) begin
    if (!rst_ni || abort) {step_q, index_q, reveal_q} <= {Wipe, 4'd0, 1'b0};
    else if (go) begin
      {step_q, index_q} <= {step_d, index_d};
      reveal_q <= step_d inside {TextReveal, TagReveal, CheckReveal};
    end

    if (!permute) round_q <= !(step_q inside {Ad, TextAbsorb}) ? 4'd0 : legacy_q ? 4'd6 : 4'd4;
    else if (done_i) round_q <= next_round[3:0];

    if (!rst_ni) {legacy_q, decrypt_q} <= '0;
    else if (start) {legacy_q, decrypt_q} <= {write_i.data[2], verb == Decrypt};

    if (step_q == Idle) has_ad_q <= 1'b0;
    else if (step_q == Ad && go) has_ad_q <= 1'b1;
  end

  // ---- The word that goes into the state

  // Ascon-128 is big-endian.
  function automatic logic [31:0] in_order(logic [31:0] x);
    return legacy_q ? {x[7:0], x[15:8], x[23:16], x[31:24]} : x;
  endfunction

  logic [Shares-1:0][31:0] key;
  logic [31:0] present, padding, converted, constant, public_word;
  logic add_key, add_data, add_converted;

  // The key starts at word 2 or 6, except before the finalisation of Ascon-AEAD128.
  ascon_key #(.Shares(Shares)) u_key (
      .clk_i,
      .rst_ni,
      .write_i (expected && step_q == Idle),
      .data_i  (write_i.data),
      .forget_i(command && verb == Forget),
      .wipe_i  (step_q == Wipe),
      .index_i ({index_q[1] ^ (legacy_q || step_q != FinalKey), index_q[0]}),
      .word_o  (key),
      .valid_o (has_key)
  );

  for (genvar b = 0; b < 4; b++) begin : g_byte
    logic pad;
    assign pad = write_i.last && write_i.bytes == 2'(b);
    assign present[8*b+:8] = {8{!write_i.last || int'(write_i.bytes) > b}};
    assign padding[8*b+:8] = {pad && legacy_q, 6'd0, pad && !legacy_q};
  end

  always_comb
    case (step_q)
      LoadIv: begin
        if (legacy_q) constant = index_q[0] ? 32'h00000000 : 32'h060c4080;
        else constant = index_q[0] ? 32'h00001000 : 32'h808c0001;
      end
      Separate:   constant = legacy_q ? 32'h01000000 : 32'h80000000;
      Ad:         constant = skip_ad ? '0 : padding;
      TextAbsorb: constant = padding;
      default:    constant = '0;
    endcase

  assign add_key = step_q inside {LoadKey, InitKey, FinalKey, TagKey};
  assign add_converted = step_q == TextAbsorb && decrypt_q;
  assign add_data = step_q inside {Nonce, Ad, Tag} || (step_q == TextAbsorb && !decrypt_q);
  assign converted = (write_i.data ^ in_order(result_o)) & present;
  assign public_word = constant
      | (add_converted ? converted : write_i.data & (add_data ? present : '0));

  for (genvar s = 0; s < Shares; s++) begin : g_share
    assign word_o[s] = in_order((add_key ? key[s] : '0) | (s == 0 ? public_word : '0));
  end

  // ---- The word that comes out

  logic [Lane-1:0] revealed;
  logic [31:0] image;

  // The only place where shares meet. The gate comes straight from a flip-flop, and index_q
  // stands still from a cycle before it opens until a cycle after it closes.
  always_comb begin
    revealed = '0;
    for (int s = 0; s < Shares; s++) revealed ^= lane_i[s] & {Lane{reveal_q || Shares == 1}};
  end

  assign image = Shares == 1 ? '0 : ImageOfZero[index_q[3]][32*request_o.half+:32];

  always_ff @(posedge clk_i) begin
    if (!rst_ni || start || abort || (step_q == Tag && access) || step_q == CheckCompare)
      result_o <= '0;
    else if (reveal_q && lane_valid_i) result_o <= 32'({revealed, result_o} >> Lane);
    else if (write_taken_o && step_q inside {TextAbsorb, TagOutput}) result_o <= converted;

    // The verdict shows only after the last word, so that a forger learns nothing word by word.
    if (!rst_ni || start || abort) {checked_q, mismatch_q} <= '0;
    else if (step_q == CheckCompare) begin
      checked_q  <= index_q == 9;
      mismatch_q <= mismatch_q || result_o != image;
    end
  end
endmodule
