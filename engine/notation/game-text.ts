import { type Game, historyOf, movesIn, movesPlayed, playMove } from '../game/game';
import type { JumpRule } from '../rules/moves';
import { makeFen } from './fen';
import { makeMoveText, parseMoveText } from './move-text';

/** A game as plain JSON, for storage and messages. */
export interface GameText {
  readonly rule: JumpRule;
  readonly start: string;
  readonly moves: string[];
}

export function makeGameText(game: Game): GameText {
  return {
    rule: game.rule,
    start: makeFen(historyOf(game)[0].position),
    moves: movesPlayed(game).map(makeMoveText),
  };
}

/** Plays written moves up to the first that is not legal; `ply` tells how far it got. */
export function replayMoves(start: Game, moves: readonly unknown[]): Game {
  let game = start;
  for (const text of moves) {
    const move = typeof text === 'string' && parseMoveText(text, movesIn(game));
    if (!move || !move.ok) break;
    game = playMove(game, move.value);
  }
  return game;
}
