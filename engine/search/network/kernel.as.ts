/*
 * AssemblyScript: the network's arithmetic in 128-bit SIMD. `npm run network -- kernel` compiles it.
 *
 * The first layer is kept for the last board evaluated with each side to move. The next board is
 * nearly always a close cousin, so only the few inputs that differ are added or taken away, and
 * the search need not tell the network about its moves.
 */
import { headOf, inputOf, inputsOf, materialLead } from './inputs.as';
import {
  HEAD_WIDTH,
  HIDDEN_BIASES,
  HIDDEN_BITS,
  HIDDEN_WEIGHTS,
  INPUT_BIASES,
  INPUT_BITS,
  INPUT_WEIGHTS,
  OUTPUT_BITS,
  OUTPUT_WEIGHTS,
  WEIGHT_COUNT,
  WIDTH,
} from './shape';

const VECTOR = 16;
const ROW_BYTES = WIDTH * 2;
/** The bytes of the 64 pairs of units that one mask can mark. */
const BLOCK = 64 * 4;

/** The caller writes the weights here once, and Black's, White's and the kings' bitboards each time. */
export const weights = memory.data(WEIGHT_COUNT * 2, 64);
export const board = memory.data(12, 16);

/** For each side to move: the first layer less its biases, and each colour's inputs that are in it. */
const sums = memory.data(2 * ROW_BYTES, 64);
const summed = memory.data(2 * VECTOR, 16);
const units = memory.data(ROW_BYTES, 64);

export function evaluate(turn: i32): i32 {
  const black = load<i32>(board);
  const white = load<i32>(board, 4);
  const kings = load<i32>(board, 8);
  const sum = sums + turn * ROW_BYTES;
  updateColour(sum, 0, black, kings, turn);
  updateColour(sum, 1, white, kings, turn);
  const head = weights + 2 * headOf(popcnt(black | white));
  return runHead(sum, head) + materialLead(black, white, kings, turn);
}

/** Brings `sum` up to date with one colour's pieces. */
function updateColour(sum: usize, colour: i32, pieces: i32, kings: i32, turn: i32): void {
  const inputs = inputsOf(pieces, kings);
  const last = summed + 8 * (2 * turn + colour);
  const changed = inputs ^ load<u64>(last);
  store<u64>(last, inputs);
  for (let rest = changed; rest != 0; rest &= rest - 1) {
    const bit = ctz(rest);
    const sign = i16x8.splat(i16((inputs >> bit) & 1) * 2 - 1);
    const row = weights + 2 * INPUT_WEIGHTS + inputOf(colour, i32(bit), turn) * ROW_BYTES;
    for (let at = 0; at < ROW_BYTES; at += 4 * VECTOR) {
      const to = sum + at;
      const from = row + at;
      v128.store(to, addTimes(v128.load(to), v128.load(from), sign));
      v128.store(to, addTimes(v128.load(to, 16), v128.load(from, 16), sign), 16);
      v128.store(to, addTimes(v128.load(to, 32), v128.load(from, 32), sign), 32);
      v128.store(to, addTimes(v128.load(to, 48), v128.load(from, 48), sign), 48);
    }
  }
}

function addTimes(sum: v128, values: v128, factor: v128): v128 {
  return i16x8.add(sum, i16x8.mul(values, factor));
}

/** Most units are zero, so the hidden layer visits only the pairs of units that are not. */
function runHead(sum: usize, head: usize): i32 {
  const zero = i32x4.splat(0);
  let first = zero;
  let second = zero;
  let third = zero;
  let fourth = zero;
  for (let block = 0; block < ROW_BYTES; block += BLOCK) {
    let active: u64 = 0;
    for (let offset = 0; offset < BLOCK; offset += VECTOR) {
      const at = block + offset;
      const biased = i16x8.add(v128.load(sum + at), v128.load(weights + 2 * INPUT_BIASES + at));
      const values = i16x8.max_s(biased, zero);
      v128.store(units + at, values);
      active |= u64(i32x4.bitmask(i32x4.gt_s(values, zero))) << (offset >> 2);
    }
    for (; active != 0; active &= active - 1) {
      const at = block + 4 * i32(ctz(active));
      const pair = v128.load32_splat(units + at);
      const row = head + 2 * HIDDEN_WEIGHTS + at * HEAD_WIDTH;
      first = i32x4.add(first, i32x4.dot_i16x8_s(pair, v128.load(row)));
      second = i32x4.add(second, i32x4.dot_i16x8_s(pair, v128.load(row, 16)));
      third = i32x4.add(third, i32x4.dot_i16x8_s(pair, v128.load(row, 32)));
      fourth = i32x4.add(fourth, i32x4.dot_i16x8_s(pair, v128.load(row, 48)));
    }
  }
  const total = i32x4.add(
    i32x4.add(weighOutputs(first, head), weighOutputs(second, head + 8)),
    i32x4.add(weighOutputs(third, head + 16), weighOutputs(fourth, head + 24)),
  );
  const score =
    i32x4.extract_lane(total, 0) +
    i32x4.extract_lane(total, 1) +
    i32x4.extract_lane(total, 2) +
    i32x4.extract_lane(total, 3);
  return score / (1 << (INPUT_BITS + OUTPUT_BITS));
}

/** Four hidden units' shares of the score. `head` is moved along to the first one's weights. */
function weighOutputs(hidden: v128, head: usize): v128 {
  const biased = i32x4.add(
    i32x4.shr_s(hidden, HIDDEN_BITS),
    v128.load16x4_s(head + 2 * HIDDEN_BIASES),
  );
  return i32x4.mul(i32x4.max_s(biased, i32x4.splat(0)), v128.load16x4_s(head + 2 * OUTPUT_WEIGHTS));
}
