/* AssemblyScript: scores that need no search, from the evaluation or from the endgame tables. */
import { runNetwork } from '../network/kernel.as';
import { DRAW, INFINITE, PROVEN_WIN, TABLE_WIN, WIN } from '../score';
import { evaluate, tablePlies, tableResult } from './host.as';
import { mayReachLimit, Node, nodeAt } from './path.as';

const MAX_EXACT_PIECES = 4;
/** More than any estimate of the plies to a five-piece win. */
const LONGEST_WIN = 255;

/**
 * Recent boards and their values, since the search meets most boards more than once. A slot is the
 * board's hash with the value in place of its top 16 bits, most of which the slot's place implies.
 */
const RECENT_BITS = 15;
const recentScores = memory.data(8 << RECENT_BITS, 64);
const recentResults = memory.data(8 << RECENT_BITS, 64);

function slotOf(recent: usize, hash: u64): usize {
  return recent + 8 * usize(hash >>> (64 - RECENT_BITS));
}

function holds(slot: usize, hash: u64): bool {
  return (load<u64>(slot) ^ (hash << RECENT_BITS)) >>> 16 == 0;
}

function keep(slot: usize, hash: u64, value: i32): i32 {
  store<u64>(slot, ((hash << RECENT_BITS) & ~0xffff) | (value & 0xffff));
  return value;
}

export function networkScore(node: Node): i32 {
  const hash = node.hash;
  const slot = slotOf(recentScores, hash);
  if (holds(slot, hash)) return load<i16>(slot);
  return keep(slot, hash, runNetwork(node.black, node.white, node.kings, node.turn));
}

/** Whether a score is a result, to which no margin applies, and not an estimate. */
export function isProven(score: i32): bool {
  return abs(score) >= PROVEN_WIN;
}

export function estimate(node: Node, byNetwork: bool): i32 {
  return byNetwork ? networkScore(node) : evaluate(node.index);
}

/** 1, 0 or -1 for a win, a draw or a loss. */
function resultOf(node: Node): i32 {
  const hash = node.hash;
  const slot = slotOf(recentResults, hash);
  return holds(slot, hash) ? load<i16>(slot) : keep(slot, hash, tableResult(node.index));
}

/** The score of a board in the tables; outside the window it may be only a bound. */
export function tableScore(node: Node, alpha: i32, beta: i32): i32 {
  const result = resultOf(node);
  if (result == 0) return DRAW;
  // The distance is slow to find, and seldom matters beside the result.
  const atLeast = TABLE_WIN - node.ply - LONGEST_WIN;
  if (result > 0 ? atLeast >= beta : -atLeast <= alpha) return result * atLeast;
  const end = node.pieces <= MAX_EXACT_PIECES ? WIN : TABLE_WIN;
  return result * (end - node.ply - tablePlies(node.index));
}

export const UNSETTLED = INFINITE;

/** The score of a board in the tables, or UNSETTLED where searching on would tell more. */
export function settleByTables(node: Node, alpha: i32, beta: i32): i32 {
  const sameEnding = node.pieces == nodeAt(0).pieces;
  const exact = node.pieces <= MAX_EXACT_PIECES;
  // With five pieces the distance is a guess: only a search finds the way to the next capture.
  if (sameEnding && !exact) return resultOf(node) == 0 ? DRAW : UNSETTLED;
  const score = tableScore(node, alpha, beta);
  if (score == DRAW || !exact) return score;
  // The principal line is followed to its end, to be shown. The tables ignore the 40-move rule.
  const mayRunOut = sameEnding && mayReachLimit(node, WIN - abs(score) - node.ply);
  return beta - alpha > 1 || mayRunOut ? UNSETTLED : score;
}
