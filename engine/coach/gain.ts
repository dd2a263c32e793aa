import { type Game, movesIn, outcomeOf, playMove, QUIET_PLY_LIMIT } from '../game/game';
import { isJump, type Move, sameMove } from '../rules/moves';
import { type Position, samePosition } from '../rules/position';
import { netPieces } from './material';

/**
 * What one side can force, whatever the other does, within `plies` after a move and the jumps
 * that are then due: the game, or at least `count` more pieces than it gives.
 */
export type Gain =
  | { readonly kind: 'win'; readonly plies: number }
  | { readonly kind: 'pieces'; readonly count: number; readonly plies: number };

const HORIZON = 9;

/** The pieces that a move wins (above zero) or loses by force, and the plies that takes. */
export function forcedNet(game: Game, move: Move): { net: number; plies: number } {
  const after = playMove(game, move);
  if (outcomeOf(after)?.winner === null) return { net: 0, plies: 0 };
  const netAt = (plies: number): number => netPieces(game.position, game.rule, move, plies);
  if (drawIsNear(after)) return { net: netAt(0), plies: 0 };

  // A gain counts only if it lasts, whichever side has the last word.
  const [nearer, further] = [netAt(HORIZON - 1), netAt(HORIZON)];
  const sign = Math.sign(further);
  if (sign === 0 || sign !== Math.sign(nearer)) return { net: 0, plies: 0 };
  const size = Math.min(Math.abs(nearer), Math.abs(further));
  let plies = HORIZON - 1;
  while (plies > 0 && sign * netAt(plies - 1) >= size) plies--;
  return { net: sign * size, plies };
}

export function gainOf({ net, plies }: { net: number; plies: number }): Gain {
  return Number.isFinite(net)
    ? { kind: 'pieces', count: Math.abs(net), plies }
    : { kind: 'win', plies };
}

/** Play that shows a gain. It follows `expected` (whose first move it begins with) where it can. */
export function lineShowing(game: Game, gain: Gain, expected: readonly Move[]): Move[] {
  const line = [expected[0]];
  let moment = playMove(game, expected[0]);
  for (let plies = gain.plies; ; plies--) {
    const next = bestForPieces(moment, plies, expected[line.length]);
    if (!next) break;
    line.push(next);
    moment = playMove(moment, next);
  }
  return gain.kind === 'win' ? line : line.slice(0, Math.max(0, line.findLastIndex(isJump)) + 1);
}

/** Null where the count stops: past the horizon with no jump due or worth making. */
function bestForPieces(game: Game, plies: number, preferred: Move | undefined): Move | null {
  const moves = movesIn(game);
  const nets = moves.map((move) =>
    plies <= 0 && !isJump(move) ? 0 : netPieces(game.position, game.rule, move, plies - 1),
  );
  const most = Math.max(...nets);
  const best = moves.filter((move, index) => nets[index] === most && (plies > 0 || isJump(move)));
  return best.find((move) => preferred && sameMove(move, preferred)) ?? best[0] ?? null;
}

/** The count knows nothing of draws, so near one it may follow jumps alone. */
function drawIsNear(game: Game): boolean {
  if (game.quietPlies + HORIZON >= QUIET_PLY_LIMIT) return true;
  const seen: Position[] = [game.position];
  for (let moment = game; moment.last && moment.quietPlies > 0; moment = moment.last.before) {
    const { position } = moment.last.before;
    if (seen.some((other) => samePosition(other, position))) return true;
    seen.push(position);
  }
  return false;
}
