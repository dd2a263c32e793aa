import { type Game, movesIn, outcomeOf, playMove, startGame } from '../../engine/game/game';
import { pick, seededRandom } from '../../engine/random';
import { isJump, type Move } from '../../engine/rules/moves';
import { START_POSITION } from '../../engine/rules/position';

/** The count of quiet plies at which an uncrowned piece has to move to keep the game alive. */
const PATIENCE = 60;

/**
 * A legal, unfinished game of any length up to a few thousand plies: under the house rule nobody
 * jumps, kings wander, and another piece moves only to hold off the forty-move draw.
 */
export function longGame(plies: number): Game {
  for (let seed = 1; ; seed++) {
    const random = seededRandom(seed);
    let game = startGame(START_POSITION, 'optional');
    while (game.ply < plies) {
      const before = game;
      const after = (move: Move): Game => playMove(before, move);
      const open = movesIn(game).filter((move) => !outcomeOf(after(move)));
      const steps = open.filter((move) => !isJump(move));
      const wanted = steps.filter(
        (move) => after(move).quietPlies > 0 === before.quietPlies < PATIENCE,
      );
      const choices = [wanted, steps, open].find((moves) => moves.length > 0);
      if (!choices) break;
      game = after(pick(choices, random));
    }
    if (game.ply === plies) return game;
  }
}
