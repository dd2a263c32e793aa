import { type Game, movesIn, outcomeOf, playMove, startGame } from '@/engine/game/game';
import { pick, type Random } from '@/engine/random';
import type { Move } from '@/engine/rules/moves';
import type { Position } from '@/engine/rules/position';
import type { Side } from '@/engine/rules/squares';
import { DRAWN, isLost } from './solution';

/** Gives a position's value as the generator writes it: plies to the end, or DRAWN. */
export type Oracle = (position: Position) => number;

export type Chooser = (game: Game) => Move;

/** Wins soonest, loses latest and takes any draw that the rules offer instead of a loss. */
export function perfectPlayer(oracle: Oracle, random: Random): Chooser {
  const merit = (next: Game): number => {
    const value = outcomeOf(next)?.winner === null ? DRAWN : oracle(next.position);
    if (value === DRAWN) return 0;
    return isLost(value) ? DRAWN - value : value - DRAWN;
  };
  return (game) => {
    const moves = movesIn(game);
    const merits = moves.map((move) => merit(playMove(game, move)));
    const best = Math.max(...merits);
    return pick(
      moves.filter((_, at) => merits[at] === best),
      random,
    );
  };
}

/** Plays to the end under the real rules, with `player` on `side`. */
export function playOut(start: Position, side: Side, player: Chooser, opponent: Chooser): Game {
  let game = startGame(start);
  while (!outcomeOf(game)) {
    game = playMove(game, (game.position.turn === side ? player : opponent)(game));
  }
  return game;
}
