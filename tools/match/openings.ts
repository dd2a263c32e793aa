import { type Game, movesIn, playMove, startGame } from '@/engine/game/game';
import { parseMoveText } from '@/engine/notation/move-text';
import { seededRandom } from '@/engine/random';
import { readTsv } from '../shared/tsv';

export interface Opening {
  /** Its number in the American Checker Federation's list of three-move openings. */
  readonly number: number;
  readonly game: Game;
}

/** The 156 openings that are played; the other 18 are barred as lost. */
export const OPENINGS: readonly Opening[] = readTsv(new URL('openings.tsv', import.meta.url)).map(
  ({ acf, moves }) => ({ number: Number(acf), game: moves.split(' ').reduce(play, startGame()) }),
);

/** Neighbours in the list are much alike, so a short match draws from all over it. */
export function shuffledOpenings(seed: number): Opening[] {
  const random = seededRandom(seed);
  return OPENINGS.map((opening) => ({ opening, place: random() }))
    .sort((a, b) => a.place - b.place)
    .map(({ opening }) => opening);
}

function play(game: Game, text: string): Game {
  const move = parseMoveText(text, movesIn(game));
  if (!move.ok) throw new Error(`openings.tsv: ${move.error.message}`);
  return playMove(game, move.value);
}
