import { type Game, movesIn, outcomeOf, playMove, startGame } from '../../engine/game/game';
import { pick, type Random } from '../../engine/random';
import type { Searcher } from '../../engine/search/types';

export function randomOpening(plies: number, random: Random): Game {
  let game = startGame();
  while (game.ply < plies && !outcomeOf(game)) game = playMove(game, pick(movesIn(game), random));
  return game;
}

/** The engine plays both sides until the game ends or reaches `untilPly`. */
export function playOn(
  searcher: Searcher,
  from: Game,
  { nodes, untilPly }: { nodes: number; untilPly: number },
): { game: Game; scores: number[] } {
  let game = from;
  const scores: number[] = [];
  while (game.ply < untilPly && !outcomeOf(game)) {
    const { move, score } = searcher.analyse(game, { nodes });
    if (!move) break;
    scores.push(score);
    game = playMove(game, move);
  }
  return { game, scores };
}
