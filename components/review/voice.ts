import type { Game } from '@/engine/game/game';
import { isJump, type Move } from '@/engine/rules/moves';
import type { Side } from '@/engine/rules/squares';
import { COOKIE, type SquareNamer } from '../board/words';

/** How Otis speaks of a game. */
export interface Voice {
  /** The side that he calls "you", having played the other; null if he only watched. */
  readonly player: Side | null;
  readonly name: SquareNamer;
}

interface Person {
  readonly subject: string;
  readonly object: string;
  readonly possessive: string;
  /** The ending of a verb in the present tense. */
  readonly s: string;
}

export function personOf(side: Side, { player }: Voice): Person {
  const cookie = COOKIE[side];
  if (!player) return { subject: cookie, object: cookie, possessive: `${cookie}’s`, s: 's' };
  return side === player
    ? { subject: 'you', object: 'you', possessive: 'your', s: '' }
    : { subject: 'I', object: 'me', possessive: 'my', s: '' };
}

/** "c3–d4", "c3×e5×g7". */
export function writeMove(move: Move, name: SquareNamer): string {
  return move.path.map(name).join(isJump(move) ? '×' : '–');
}

/** The number of the move that led here. Chocolate's move and shortbread's reply share one. */
export function moveNumberOf({ ply, position }: Game): number {
  return position.turn === 'white' ? Math.floor(ply / 2) + 1 : Math.ceil(ply / 2);
}
