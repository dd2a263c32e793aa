import { type Game, movesIn, outcomeOf, playMove } from '../game/game';
import { isJump, type Move } from '../rules/moves';
import type { Searcher } from '../search/types';
import { forcedTrade } from './trade';

/** In order of priority. Each is proved with the rules, never read from a score. */
export type HintReason =
  | { readonly kind: 'jump'; readonly count: number }
  | { readonly kind: 'crown' }
  | { readonly kind: 'trade'; readonly given: number; readonly won: number }
  | { readonly kind: 'safe' }
  | { readonly kind: 'best' };

export interface Hint {
  readonly move: Move;
  readonly reason: HintReason;
}

/** Sharp's move and one true reason for it; null once the game is over. */
export function findHint(searcher: Searcher, game: Game): Hint | null {
  const move = outcomeOf(game) ? null : searcher.choose(game, 'sharp').move;
  return move && { move, reason: reasonFor(game, move) };
}

function reasonFor(game: Game, move: Move): HintReason {
  if (isJump(move)) return { kind: 'jump', count: move.captures.length };
  if (move.crowns) return { kind: 'crown' };
  const trade = forcedTrade(game, move);
  if (trade) return { kind: 'trade', ...trade };
  return movesIn(playMove(game, move)).some(isJump) ? { kind: 'best' } : { kind: 'safe' };
}
