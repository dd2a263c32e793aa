import { fail, ok, type Result } from '../result';
import { endOf, hasPath, isJump, type Move, startOf } from '../rules/moves';

export interface MoveTextError {
  readonly kind: 'not-a-move' | 'illegal' | 'ambiguous';
  readonly message: string;
}

const MOVE_TEXT = /^\d{1,2}(?:[-x]\d{1,2}){1,9}$/i;

/** Writes every landing: `11-15`, `10x17x26`. */
export function makeMoveText(move: Move): string {
  return move.path.join(isJump(move) ? 'x' : '-');
}

/** Finds the move among `legal` that is written in full, or by end squares that fit one route. */
export function parseMoveText(text: string, legal: readonly Move[]): Result<Move, MoveTextError> {
  if (!MOVE_TEXT.test(text)) {
    return fail({ kind: 'not-a-move', message: `"${text.slice(0, 40)}" is not a move` });
  }
  const path = text.split(/[-x]/i).map(Number);
  const exact = legal.find((move) => hasPath(move, path));
  if (exact) return ok(exact);

  const routes = legal.filter(
    (move) => path.length === 2 && startOf(move) === path[0] && endOf(move) === path[1],
  );
  if (routes.length === 1) return ok(routes[0]);
  if (routes.length === 0) return fail({ kind: 'illegal', message: `${text} is not a legal move` });
  return fail({
    kind: 'ambiguous',
    message: `${text} could be ${routes.map(makeMoveText).join(' or ')}`,
  });
}
