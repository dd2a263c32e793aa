import { type Game, movesIn } from '@/engine/game/game';
import { continuations, type EntryPath, jumpedSquares } from '@/engine/game/move-entry';
import { isJump, type Move, startOf } from '@/engine/rules/moves';
import { type Piece, pieceAt } from '@/engine/rules/position';
import { type Side, type Square, squareName, SQUARES } from '@/engine/rules/squares';
import type { MarkKind } from '../art/mark';
import { describeContent } from './words';

type SquareState = 'can move' | 'must jump' | 'selected' | 'move here' | 'jumped';

export interface SquareView {
  /** `<name>, <content>[, <state>]`, a form that tests and scripts rely on. */
  readonly label: string;
  readonly state: SquareState | null;
  readonly mark: MarkKind | null;
}

/** What each square holds and offers while `path` is being entered. The index is square − 1. */
export function viewSquares(
  game: Game,
  path: EntryPath,
  bottom: Side,
  open: boolean,
): SquareView[] {
  const legal = open ? movesIn(game) : [];
  return SQUARES.map((square) => {
    const [state, mark] = offerAt(game, legal, path, square);
    const parts = [
      squareName(square, bottom),
      describeContent(contentAt(game, path, square)),
      state,
    ];
    return { label: parts.filter(Boolean).join(', '), state, mark };
  });
}

/** The held piece stands on its latest landing, though the position has yet to change. */
function contentAt({ position }: Game, path: EntryPath, square: Square): Piece | null {
  if (square === path.at(-1)) return pieceAt(position, path[0]);
  return square === path[0] ? null : pieceAt(position, square);
}

function offerAt(
  game: Game,
  legal: readonly Move[],
  path: EntryPath,
  square: Square,
): [SquareState | null, MarkKind | null] {
  if (square === path.at(-1)) return ['selected', 'selected'];
  if (jumpedSquares(legal, path).includes(square)) return ['jumped', null];

  const [arriving] = path.length > 0 ? continuations(legal, [...path, square]) : [];
  if (arriving) return ['move here', isJump(arriving) ? 'capture-landing' : 'destination'];

  const leaving = path.length > 1 ? [] : legal.filter((move) => startOf(move) === square);
  if (leaving.length === 0) return [null, null];
  if (!leaving.some(isJump)) return ['can move', 'can-move'];
  return [game.rule === 'compulsory' ? 'must jump' : 'can move', 'must-jump'];
}
