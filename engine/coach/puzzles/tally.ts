import { type Game, movesPlayed, outcomeOf } from '../../game/game';

export interface Tally {
  readonly taken: number;
  readonly given: number;
  readonly won: boolean;
}

/** How a game that began at a puzzle's start has gone for the solver, from a ply on. */
export function tallyOf(game: Game, fromPly = 0): Tally {
  const jumped = [0, 0];
  movesPlayed(game).forEach(({ captures }, ply) => {
    if (ply >= fromPly) jumped[ply % 2] += captures.length;
  });
  const won = game.ply % 2 === 1 && !!outcomeOf(game)?.winner;
  return { taken: jumped[0], given: jumped[1], won };
}
