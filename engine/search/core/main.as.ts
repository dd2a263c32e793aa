/* AssemblyScript: the module's exports, which core.ts describes. */
import { MAX_PLY } from '../score';
import { lineOf } from './best-line.as';
import { clearHistory } from './ordering.as';
import { Node, nodeAt } from './path.as';
import {
  findJumpers,
  generate,
  isForced,
  MAX_MOVES,
  Move,
  MOVE_BYTES,
  NO_KEY,
  play,
} from './rules.as';
import { rootReduction } from './selectivity.as';
import { state } from './state.as';
import { clearTable } from './transpositions.as';
import { searchChild } from './tree.as';

export { runNetwork, startNetwork, weights } from '../network/kernel.as';
export { growOlder, reserveTable } from './transpositions.as';

const moves = memory.data((MAX_PLY + 1) * MAX_MOVES * MOVE_BYTES, 64);

export function forget(): void {
  clearTable();
  clearHistory();
  for (let ply = 0; ply <= MAX_PLY; ply++) {
    nodeAt(ply).ply = ply;
    nodeAt(ply).killer = NO_KEY;
  }
}

export function start(
  mustJump: bool,
  selective: bool,
  byNetwork: bool,
  tablePieces: i32,
  repeatsToDraw: i32,
  nodeLimit: f64,
): void {
  const now = state();
  now.mustJump = mustJump;
  now.selective = selective;
  now.byNetwork = byNetwork;
  now.tablePieces = tablePieces;
  now.repeatsToDraw = repeatsToDraw;
  now.nodeLimit = i64(nodeLimit);
  now.nodes = now.nextCheck = 0;
  now.stopped = false;
}

export function place(ply: i32, black: i32, white: i32, kings: i32, turn: i32, quiet: i32): void {
  const node = nodeAt(ply);
  node.black = black;
  node.white = white;
  node.kings = kings;
  node.turn = turn;
  node.own = turn ? white : black;
  node.quietPlies = quiet;
  node.arrival = NO_KEY;
  node.moves = moves;
  findJumpers(node);
}

export function searchRootMove(depth: i32, tried: i32, alpha: i32, beta: i32): i32 {
  const child = nodeAt(1);
  // A move that forces the reply may begin a stroke.
  const isQuiet = child.pieces == nodeAt(0).pieces && !isForced(child);
  const reducible = state().selective && isQuiet;
  const reduction = reducible ? rootReduction(depth, tried) : 0;
  return searchChild(child, depth - 1, tried, reduction, alpha, beta);
}

export function nodes(): f64 {
  return f64(state().nodes);
}

export function stopped(): bool {
  return state().stopped;
}

export function lineIndex(): i32 {
  return i32(lineOf(nodeAt(1)) >> 2);
}

export function lineLength(): i32 {
  return nodeAt(1).lineLength;
}

export function perft(depth: i32, mustJump: bool): f64 {
  return depth == 0 ? 1 : f64(countLeaves(nodeAt(0), depth, mustJump));
}

function countLeaves(node: Node, depth: i32, mustJump: bool): i64 {
  const end = generate(node, mustJump);
  if (depth == 1) return (end - node.moves) / MOVE_BYTES;
  node.child.moves = end;
  let leaves: i64 = 0;
  for (let slot = node.moves; slot < end; slot += MOVE_BYTES) {
    leaves += countLeaves(play(node, load<Move>(slot)), depth - 1, mustJump);
  }
  return leaves;
}
