// The 64-bit datapath: one ALU, an accumulator and one more temporary, under a microprogram.
//
// Each step rotates the accumulator, and combines it with one register. The result goes to the
// accumulator, and may also go back to that register. Long rotations take several steps.
module ascon_alu
  import ascon_pkg::*;
(
    input  logic        clk_i,
    input  logic        rst_ni,
    input  request_t    request_i,
    input  logic [31:0] word_i,
    output logic [31:0] lane_o,
    output logic        done_o
);
  localparam logic [2:0] Zero = 0, Word = 1, Keep = 4, By1 = 5, By5 = 6, By17 = 7;
  localparam logic [2:0] X0 = 0, X1 = 1, X2 = 2, X3 = 3, X4 = 4, Saved = 5, None = 7;
  localparam logic Xor = 0, Nor = 1, Read = 0, Write = 1;
  localparam logic [5:0] ConstantStep = 5, SaveStep = 7, LastStep = 56;

  typedef struct packed {
    logic [2:0] left;
    logic       operation;
    logic [2:0] operand;
    logic       write;
  } instruction_t;

  function automatic instruction_t microprogram(logic [5:0] step);
    case (step)
      // The first affine layer.
      6'd0:    return {Zero, Xor, X4,    Read};
      6'd1:    return {Keep, Xor, X0,    Write};
      6'd2:    return {Zero, Xor, X3,    Read};
      6'd3:    return {Keep, Xor, X4,    Write};
      6'd4:    return {Zero, Xor, X1,    Read};
      6'd5:    return {Keep, Xor, X2,    Write};
      // Chi, in an order that needs only ~x1 & x2 to be saved.
      6'd6:    return {Zero, Nor, X2,    Read};
      6'd7:    return {Keep, Nor, X1,    Read};
      6'd8:    return {Zero, Nor, X4,    Read};
      6'd9:    return {Keep, Nor, X3,    Read};
      6'd10:   return {Keep, Xor, X2,    Write};
      6'd11:   return {Zero, Nor, X1,    Read};
      6'd12:   return {Keep, Nor, X0,    Read};
      6'd13:   return {Keep, Xor, X4,    Write};
      6'd14:   return {Zero, Nor, X3,    Read};
      6'd15:   return {Keep, Nor, X2,    Read};
      6'd16:   return {Keep, Xor, X1,    Write};
      6'd17:   return {Zero, Nor, X0,    Read};
      6'd18:   return {Keep, Nor, X4,    Read};
      6'd19:   return {Keep, Xor, X3,    Write};
      6'd20:   return {Zero, Xor, Saved, Read};
      6'd21:   return {Keep, Xor, X0,    Write};
      // The second affine layer.
      6'd22:   return {Keep, Xor, X1,    Write};
      6'd23:   return {Zero, Xor, X4,    Read};
      6'd24:   return {Keep, Xor, X0,    Write};
      6'd25:   return {Zero, Xor, X2,    Read};
      6'd26:   return {Keep, Xor, X3,    Write};
      6'd27:   return {Zero, Nor, X2,    Write};
      // x2 ^= (x2 ^ (x2 >>> 5)) >>> 1
      6'd28:   return {By5,  Xor, X2,    Read};
      6'd29:   return {By1,  Xor, X2,    Write};
      // x0 ^= (x0 ^ (x0 >>> 9)) >>> 19
      6'd30:   return {Zero, Xor, X0,    Read};
      6'd31:   return {By1,  Xor, None,  Read};
      6'd32:   return {By1,  Xor, None,  Read};
      6'd33:   return {By1,  Xor, None,  Read};
      6'd34:   return {By1,  Xor, None,  Read};
      6'd35:   return {By5,  Xor, X0,    Read};
      6'd36:   return {By1,  Xor, None,  Read};
      6'd37:   return {By1,  Xor, None,  Read};
      6'd38:   return {By17, Xor, X0,    Write};
      // x1 ^= (x1 ^ (x1 >>> 22)) >>> 39
      6'd39:   return {Zero, Xor, X1,    Read};
      6'd40:   return {By5,  Xor, None,  Read};
      6'd41:   return {By17, Xor, X1,    Read};
      6'd42:   return {By5,  Xor, None,  Read};
      6'd43:   return {By17, Xor, None,  Read};
      6'd44:   return {By17, Xor, X1,    Write};
      // x3 ^= (x3 ^ (x3 >>> 7)) >>> 10
      6'd45:   return {Zero, Xor, X3,    Read};
      6'd46:   return {By1,  Xor, None,  Read};
      6'd47:   return {By1,  Xor, None,  Read};
      6'd48:   return {By5,  Xor, X3,    Read};
      6'd49:   return {By5,  Xor, None,  Read};
      6'd50:   return {By5,  Xor, X3,    Write};
      // x4 ^= (x4 ^ (x4 >>> 34)) >>> 7
      6'd51:   return {Zero, Xor, X4,    Read};
      6'd52:   return {By17, Xor, None,  Read};
      6'd53:   return {By17, Xor, X4,    Read};
      6'd54:   return {By1,  Xor, None,  Read};
      6'd55:   return {By1,  Xor, None,  Read};
      default: return {By5,  Xor, X4,    Write};
    endcase
  endfunction

  logic [4:0][63:0] state_q;
  logic [63:0] accumulator_q, saved_q, rotated, left, right, result;
  logic [5:0] step_q;
  instruction_t now;

  assign done_o = request_i.access || step_q == LastStep;
  assign now = request_i.permute ? microprogram(step_q)
      : {Word, Xor, request_i.clear ? None : request_i.row, request_i.access};

  always_comb begin
    rotated = now.left[1] ? (now.left[0] ? rotate(accumulator_q, 17) : rotate(accumulator_q, 5))
        : (now.left[0] ? rotate(accumulator_q, 1) : accumulator_q);
    left = now.left[2] ? rotated : {2{word_i & {32{now.left[0]}}}};

    right = saved_q & {64{now.operand == Saved}};
    for (int i = 0; i < 5; i++) right |= state_q[i] & {64{now.operand == 3'(i)}};
    right[7:0] ^= round_constant(request_i.round) & {8{step_q == ConstantStep}};

    result = now.operation == Nor ? ~(left | right) : left ^ right;
  end

  assign lane_o = request_i.half ? right[63:32] : right[31:0];

  // A wipe's result is zero, and reaches both temporaries.
  always_ff @(posedge clk_i) begin
    step_q <= rst_ni && request_i.permute && !done_o ? step_q + 6'd1 : '0;
    accumulator_q <= result;
    if (step_q == SaveStep || request_i.clear) saved_q <= result;
  end

  for (genvar i = 0; i < 5; i++) begin : g_row
    for (genvar half = 0; half < 2; half++) begin : g_half
      always_ff @(posedge clk_i)
        if (now.write && (request_i.permute ? now.operand == 3'(i)
            : {request_i.row, request_i.half} == 4'(2 * i + half)))
          state_q[i][32*half+:32] <= result[32*half+:32];
    end
  end
endmodule
