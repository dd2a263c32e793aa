/*
 * AssemblyScript: the moves, on the bitboards of rules/bitboard.ts. Perft holds them to the
 * TypeScript rules. A move is 64 bits:
 *
 *   0–31 the pieces taken | 32–33 direction | 34–38 origin | 39–43 destination | 44–63 rank
 *
 * Direction (of the first hop) and origin make its key, which is all that names a step.
 */
import { BLACK, Node, WHITE } from './path.as';

export type Move = i64;
export const MOVE_BYTES = 8;
export const MAX_MOVES = 256;
export const KEYS = 128;
/** Up and left from the first square: no move has this key. */
export const NO_KEY = 2;
export const RANK_SHIFT = 44;

const DOWN_LEFT = 0;
const DOWN_RIGHT = 1;
const UP_LEFT = 2;
const UP_RIGHT = 3;

const EVEN_ROWS = 0x0f0f0f0f;
const ODD_ROWS = ~EVEN_ROWS;
const EVEN_ROWS_OFF_RIGHT_EDGE = 0x07070707;
const ODD_ROWS_OFF_LEFT_EDGE = ~0x1f1f1f1f;
const CROWNING_ROWS = ~0x0ffffff0;

function shifted(bits: i32, direction: i32): i32 {
  if (direction == DOWN_LEFT) {
    return ((bits & EVEN_ROWS) << 4) | ((bits & ODD_ROWS_OFF_LEFT_EDGE) << 3);
  }
  if (direction == DOWN_RIGHT) {
    return ((bits & EVEN_ROWS_OFF_RIGHT_EDGE) << 5) | ((bits & ODD_ROWS) << 4);
  }
  if (direction == UP_LEFT) {
    return ((bits & EVEN_ROWS) >>> 4) | ((bits & ODD_ROWS_OFF_LEFT_EDGE) >>> 5);
  }
  return ((bits & EVEN_ROWS_OFF_RIGHT_EDGE) >>> 3) | ((bits & ODD_ROWS) >>> 4);
}

/** By key: the square one step away and the one beyond it, as bitboards; 0 off the board. */
const neighbours = memory.data(KEYS * 8, 8);
for (let key = 0; key < KEYS; key++) {
  const next = shifted(1 << (key >> 2), key & 3);
  store<i32>(neighbours + 8 * key, next);
  store<i32>(neighbours + 8 * key, shifted(next, key & 3), 4);
}

function nextSquare(key: i32): i32 {
  return load<i32>(neighbours + 8 * key);
}

function landingSquare(key: i32): i32 {
  return load<i32>(neighbours + 8 * key, 4);
}

export function keyOf(move: Move): i32 {
  return i32(move >> 32) & (KEYS - 1);
}

export function takenBy(move: Move): i32 {
  return i32(move);
}

function makeMove(key: i32, destination: i32, taken: i32): Move {
  return (i64(key | (destination << 7)) << 32) | u32(taken);
}

export function stepOf(key: i32): Move {
  return makeMove(key, ctz(nextSquare(key)), 0);
}

/** Every bit if this is forward for the mover, and else none. Turns are 0 and 1, so no branch is needed. */
function menMayGo(node: Node, direction: i32): i32 {
  return direction < UP_LEFT ? node.turn - WHITE : BLACK - node.turn;
}

/** The mover's pieces that may go this way. */
function movers(node: Node, direction: i32): i32 {
  return node.own & (node.kings | menMayGo(node, direction));
}

/** Opposite directions add up to 3. */
function steppers(node: Node, direction: i32): i32 {
  return movers(node, direction) & shifted(~(node.black | node.white), 3 - direction);
}

function jumpers(node: Node, direction: i32): i32 {
  const all = node.black | node.white;
  const prey = shifted(~all, 3 - direction) & (all ^ node.own);
  return movers(node, direction) & shifted(prey, 3 - direction);
}

/** Whether the side that is waiting could jump, if it had the move. */
export function isThreatened(node: Node): bool {
  const pieces =
    threatened(node, DOWN_LEFT) |
    threatened(node, DOWN_RIGHT) |
    threatened(node, UP_LEFT) |
    threatened(node, UP_RIGHT);
  return pieces != 0;
}

/** The mover's pieces that could be jumped in this direction. */
function threatened(node: Node, direction: i32): i32 {
  const all = node.black | node.white;
  const hunters = all & ~node.own & (node.kings | ~menMayGo(node, direction));
  return shifted(hunters, direction) & node.own & shifted(~all, 3 - direction);
}

export function countSteps(node: Node): i32 {
  return (
    popcnt(steppers(node, DOWN_LEFT)) +
    popcnt(steppers(node, DOWN_RIGHT)) +
    popcnt(steppers(node, UP_LEFT)) +
    popcnt(steppers(node, UP_RIGHT))
  );
}

/** Whether the mover has a jump to make, or no choice of step. */
export function isForced(node: Node): bool {
  return node.jumpers != 0 || countSteps(node) <= 1;
}

export function isLegalStep(node: Node, key: i32): bool {
  const free = nextSquare(key) & ~(node.black | node.white);
  return free != 0 && ((movers(node, key & 3) >> (key >> 2)) & 1) != 0;
}

export function findJumpers(node: Node): void {
  node.jumpers =
    jumpers(node, DOWN_LEFT) |
    jumpers(node, DOWN_RIGHT) |
    jumpers(node, UP_LEFT) |
    jumpers(node, UP_RIGHT);
}

/** Appends the steps at `end`, and returns the new end. Two directions share a loop. */
export function appendSteps(node: Node, end: usize): usize {
  const down = u32(steppers(node, DOWN_LEFT)) | (u64(steppers(node, DOWN_RIGHT)) << 32);
  const up = u32(steppers(node, UP_LEFT)) | (u64(steppers(node, UP_RIGHT)) << 32);
  return appendStepsOf(up, UP_LEFT, appendStepsOf(down, DOWN_LEFT, end));
}

function appendStepsOf(origins: u64, direction: i32, end: usize): usize {
  for (let rest = origins; rest != 0; rest &= rest - 1) {
    const bit = i32(ctz(rest));
    store<Move>(end, stepOf(((bit & 31) << 2) | direction | (bit >> 5)));
    end += MOVE_BYTES;
  }
  return end;
}

/** Appends every complete jump, one for each route, and returns the new end. */
export function appendJumps(node: Node, end: usize): usize {
  const all = node.black | node.white;
  for (let rest = node.jumpers; rest != 0; rest &= rest - 1) {
    const from = ctz(rest);
    // An uncrowned piece keeps its directions to the end, so the far row stops it.
    const ways = (node.kings >> from) & 1 ? 0b1111 : 0b11 << (2 * node.turn);
    // The origin counts as empty: a king may circle back to it.
    const empty = ~all | (1 << from);
    for (let hops = hopsFrom(from, all ^ node.own, empty) & ways; hops != 0; hops &= hops - 1) {
      const key = 4 * from + ctz(hops);
      end = extendJump(key, key, 0, all ^ node.own, empty, ways, end);
    }
  }
  return end;
}

/** A bit for each direction in which a piece on the square could hop. */
function hopsFrom(square: i32, prey: i32, empty: i32): i32 {
  const row = neighbours + 32 * square;
  const wanted = i64x2.splat(u32(prey) | (i64(empty) << 32));
  const zero = i32x4.splat(0);
  const down = i32x4.eq(v128.and(v128.load(row), wanted), zero);
  const up = i32x4.eq(v128.and(v128.load(row, 16), wanted), zero);
  return i32x4.bitmask(i32x4.eq(i16x8.narrow_i32x4_s(down, up), zero));
}

function extendJump(
  first: i32,
  hop: i32,
  taken: i32,
  prey: i32,
  empty: i32,
  ways: i32,
  end: usize,
): usize {
  const here = ctz(landingSquare(hop));
  taken |= nextSquare(hop);
  let hops = hopsFrom(here, prey & ~taken, empty) & ways;
  if (hops == 0) {
    store<Move>(end, makeMove(first, here, taken));
    return end + MOVE_BYTES;
  }
  for (; hops != 0; hops &= hops - 1) {
    end = extendJump(first, 4 * here + ctz(hops), taken, prey, empty, ways, end);
  }
  return end;
}

/** Writes the legal moves at `node.moves`, jumps first, and returns their end. */
export function generate(node: Node, mustJump: bool): usize {
  if (node.jumpers == 0) return appendSteps(node, node.moves);
  const end = appendJumps(node, node.moves);
  return mustJump ? end : appendSteps(node, end);
}

/** Makes the node's child the board after the move. */
export function play(node: Node, move: Move): Node {
  const from = 1 << (keyOf(move) >> 2);
  const to = 1 << i32(move >> 39);
  const taken = takenBy(move);
  const isKing = (node.kings & from) != 0;
  const moved = (node.own & ~from) | to;
  const waiting = (node.black | node.white) & ~(node.own | taken);
  const turn = node.turn;
  const child = node.child;
  child.black = select(waiting, moved, turn);
  child.white = select(moved, waiting, turn);
  child.kings = (node.kings & ~(from | taken)) | select(to, to & CROWNING_ROWS, isKing);
  child.turn = turn ^ 1;
  child.own = waiting;
  child.quietPlies = select(node.quietPlies + 1, 0, i32(isKing) & i32(taken == 0));
  child.arrival = keyOf(move);
  findJumpers(child);
  return child;
}
