import { type Game, movesIn } from '@/engine/game/game';
import { continuations, type EntryPath, type Refusal } from '@/engine/game/move-entry';
import type { Square } from '@/engine/rules/squares';
import type { Announcement } from '@/stores/status';
import { capitalised, COOKIE, listed, type SquareNamer } from './words';

/** The squares that can be chosen next: the movable pieces, or the held piece's landings. */
export function nextSquares(game: Game, path: EntryPath): Square[] {
  return [...new Set(continuations(movesIn(game), path).map((move) => move.path[path.length]))];
}

function choices(game: Game, path: EntryPath, name: SquareNamer): string {
  return listed(nextSquares(game, path).map(name), 'or');
}

export function remarkOnPick(
  game: Game,
  path: EntryPath,
  name: SquareNamer,
): Partial<Announcement> {
  return { spoken: `Picked up ${name(path[0])}. It can go to ${choices(game, path, name)}.` };
}

export function remarkOnHop(game: Game, path: EntryPath, name: SquareNamer): Announcement {
  return { text: `Jump again! On to ${choices(game, path, name)}.` };
}

export function remarkOnRefusal(
  why: Refusal,
  game: Game,
  path: EntryPath,
  name: SquareNamer,
): Announcement {
  const next = choices(game, path, name);
  const mover = COOKIE[game.position.turn];
  const texts: Record<Refusal, string> = {
    'must-jump':
      path.length > 0
        ? `You must jump. This piece lands on ${next}.`
        : `That piece has no jump. You must jump with ${next}.`,
    'must-finish-jump': `Finish the jump on ${next}, or undo it.`,
    blocked: 'That piece is blocked. Pick one with a ring.',
    'not-yours': `${capitalised(mover)} is to move. Pick a piece with a ring.`,
    'nothing-held': 'Pick a piece with a ring first.',
    'out-of-reach': `This piece can go to ${next}.`,
  };
  return { text: texts[why] };
}
