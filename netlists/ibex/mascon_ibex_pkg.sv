package mascon_ibex_pkg;
  // What the instruction in the execute stage may touch. Registers are one-hot, and x0 has no bit.
  typedef struct packed {
    logic [31:1] read_a;
    logic [31:1] read_b;
    logic [31:1] write;
    logic adder;
    logic shifter;
    logic bitmanip;
    logic multdiv;
    logic csr;
  } enables_t;
endpackage
