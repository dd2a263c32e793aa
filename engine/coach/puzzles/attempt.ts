/* One try at a puzzle. Where it stands follows from the moves on the board. */
import { type Game, historyOf, movesIn, outcomeOf } from '../../game/game';
import { isJump, type Move } from '../../rules/moves';
import { linesAhead, type Puzzle } from './puzzle';

export interface Attempt {
  readonly puzzle: Puzzle;
  readonly game: Game;
  /** Otis is playing the solution for both sides. */
  readonly showing?: boolean;
  /** The engine could not answer a wrong move, so the board stays as it is. */
  readonly unanswered?: boolean;
}

/** In `defending`, `showing` and `refuting` the next move is made for the solver. */
export type Phase =
  'solving' | 'defending' | 'solved' | 'showing' | 'shown' | 'refuting' | 'refuted';

export function phaseOf(attempt: Attempt): Phase {
  const { puzzle, game, showing, unanswered } = attempt;
  const [ahead] = linesAhead(puzzle, game);
  if (!ahead) {
    // The answer runs on until the jumps are over, so that an exchange is seen whole.
    const isOwed = game.ply === lastSoundMoment(attempt).ply + 1 || movesIn(game).some(isJump);
    return isOwed && !unanswered && !outcomeOf(game) ? 'refuting' : 'refuted';
  }
  if (ahead.length === 0) return showing ? 'shown' : 'solved';
  if (showing) return 'showing';
  return game.ply % 2 === 0 ? 'solving' : 'defending';
}

/** The next move of the solution, for either side; none after its end or a wrong move. */
export function nextMove({ puzzle, game }: Attempt): Move | undefined {
  return linesAhead(puzzle, game)[0]?.[0];
}

/** The moment before the wrong move, or the present one if there has been none. */
export function lastSoundMoment({ puzzle, game }: Attempt): Game {
  return historyOf(game).findLast((moment) => linesAhead(puzzle, moment).length > 0) ?? game;
}
