/* AssemblyScript: the positions that deserve a ply more than their depth gives them. */
import { estimate, isProven } from './estimates.as';
import { rankMoves, takeBest } from './ordering.as';
import { Node } from './path.as';
import { generate, isForced, isThreatened, MOVE_BYTES, play } from './rules.as';
import {
  LONE_MOVE_DEPTH,
  LONE_MOVE_PLIES,
  LONE_MOVE_STALENESS,
  loneMoveMargin,
  THREAT_MARGIN,
} from './selectivity.as';
import { state } from './state.as';
import { AT_LEAST, boundOf, depthOf, Entry, moveKeyOf, scoreOf } from './transpositions.as';
import { search } from './tree.as';

/** An estimate that matters is not trusted while a piece is under threat. */
export function mustAnswerThreat(node: Node, alpha: i32, beta: i32): bool {
  const now = state();
  if (!now.selective || node.jumpers != 0 || node.pieces <= now.tablePieces) return false;
  if (!isThreatened(node)) return false;
  const guess = estimate(node, now.byNetwork);
  return guess > alpha && guess < beta + THREAT_MARGIN;
}

/** Whether the remembered step is the only good one, and so as good as forced. */
export function hasLoneMove(node: Node, depth: i32, entry: Entry): bool {
  if (depth < LONE_MOVE_DEPTH || depthOf(entry) < depth - LONE_MOVE_STALENESS) return false;
  if (!(boundOf(entry) & AT_LEAST) || isProven(scoreOf(entry))) return false;
  if (!state().selective || node.ply >= LONE_MOVE_PLIES || isForced(node)) return false;

  const enough = scoreOf(entry) - loneMoveMargin(depth);
  const end = generate(node, true);
  node.child.moves = end;
  rankMoves(node, end, moveKeyOf(entry));
  takeBest(node.moves, end);
  for (let slot = node.moves + MOVE_BYTES, tried = 0; slot < end; slot += MOVE_BYTES, tried++) {
    const plies = ((depth - 1) >> 1) - i32(tried > 1);
    if (-search(play(node, takeBest(slot, end)), plies, -enough, 1 - enough) >= enough)
      return false;
  }
  return true;
}
