// Types and constants that the Ascon cores share.
package ascon_pkg;
  // The values of ascon_apb's Datapath parameter.
  localparam int Fast = 0, Alu = 1, Serial = 2;

  // The linear layer is x ^ (x >>> RotationA[row]) ^ (x >>> RotationB[row]).
  localparam int RotationA[5] = '{19, 61, 1, 10, 7};
  localparam int RotationB[5] = '{28, 39, 6, 17, 41};

  // What the mode controller asks of a datapath. It holds until the datapath is done.
  typedef struct packed {
    logic       permute;  // Run the round(s) that start at `round`.
    logic [3:0] round;    // 0 to 11.
    logic       access;   // XOR a word into half a row, and show what that half held.
    logic       clear;    // With `access`: replace the half instead.
    logic [2:0] row;
    logic       half;     // 1 is the high half.
  } request_t;

  // What a bus write carries. STATUS shows the one that the core expects next.
  typedef enum logic [2:0] {
    KindKey,
    KindNonce,
    KindAd,
    KindText,
    KindTag,
    KindCommand
  } kind_e;

  typedef struct packed {
    kind_e       kind;
    logic        last;   // The end of the associated data or the text,
    logic [1:0]  bytes;  // which has this many bytes in `data`.
    logic [31:0] data;
  } write_t;

  typedef struct packed {
    kind_e expects;
    logic  refused;
    logic  accepted;
    logic  has_key;
    logic  busy;
  } status_t;

  function automatic logic [7:0] round_constant(logic [3:0] round);
    return {~round, round};
  endfunction

  function automatic logic [63:0] rotate(logic [63:0] x, int amount);
    return (x >> amount) | (x << (64 - amount));
  endfunction
endpackage
