import { type Game, movesIn, outcomeOf } from '../game/game';
import { type Move, sameMove } from '../rules/moves';
import type { Side } from '../rules/squares';
import { PROVEN_WIN, type Searcher } from '../search/types';
import { chancesOf } from './chances';
import { explainMistake, findShot, type Mistake, type Shot } from './remarks';

/** What Otis makes of one position and of the move played in it. Plain JSON. */
export interface PositionReview {
  readonly turn: Side;
  /** For the side to move, with best play. */
  readonly chances: number;
  readonly best: Move | null;
  /** The chances that the move played gave away. */
  readonly loss: number;
  /** Whether the move played is as good as the best, as near as the search can tell. */
  readonly sound: boolean;
  readonly remark: Mistake | Shot | null;
}

/** Nodes make a review much the same each time; the time limit is for slow machines. */
export interface Effort {
  readonly nodes: number;
  readonly ms?: number;
}

export const REVIEW_EFFORT: Effort = { nodes: 150_000, ms: 250 };

/** All in chances, which run from 0 to 1. */
const SOUND_LOSS = 0.04;
const MISTAKE_LOSS = 0.1;
const ALREADY_LOST = 0.15;
const SHOT_CHANCES = 0.6;

/** A move that looks wrong gets this many times the effort before it is blamed. */
const SECOND_LOOK = 3;

/**
 * Reviews one position: a game is reviewed by a small job for each, and a retry is judged in the
 * same way. `played` is null in the last position.
 */
export function reviewPosition(
  searcher: Searcher,
  game: Game,
  played: Move | null,
  effort: Effort = REVIEW_EFFORT,
): PositionReview {
  const { turn } = game.position;
  const blameless = { turn, loss: 0, sound: true, remark: null };
  const outcome = played ? null : outcomeOf(game);
  if (outcome) return { ...blameless, chances: outcome.winner ? 0 : 0.5, best: null };
  if (!played || movesIn(game).length === 1) {
    const { score, move } = searcher.analyse(game, effort);
    return { ...blameless, chances: chancesOf(score), best: move };
  }

  let compared = compare(searcher, game, played, effort);
  if (compared.loss > SOUND_LOSS && compared.chances > ALREADY_LOST) {
    const { nodes, ms } = effort;
    const harder = { nodes: nodes * SECOND_LOOK, ms: ms && ms * SECOND_LOOK };
    compared = compare(searcher, game, played, harder);
  }
  const { chances, loss, bestLine, playedLine } = compared;
  const sound = loss <= SOUND_LOSS;
  let remark: Mistake | Shot | null = null;
  if (loss >= MISTAKE_LOSS && chances > ALREADY_LOST) {
    remark = explainMistake(game, playedLine, bestLine);
  } else if (sound && chances >= SHOT_CHANCES) {
    remark = findShot(game, playedLine);
  }
  return { turn, chances, best: bestLine[0], loss, sound, remark };
}

interface Comparison {
  readonly chances: number;
  readonly loss: number;
  readonly bestLine: readonly Move[];
  readonly playedLine: readonly Move[];
}

/** Scores both moves from the same position to the same depth, so that they are comparable. */
function compare(searcher: Searcher, game: Game, played: Move, effort: Effort): Comparison {
  const found = searcher.analyse(game, effort);
  // A quick win ends the search early, and a slower win must not look like a mistake beside it.
  const depth = found.score >= PROVEN_WIN ? undefined : found.depth;
  const actual =
    found.move && sameMove(found.move, played)
      ? found
      : searcher.analyse(game, { ...effort, depth, only: [played] });
  const best = actual.score >= found.score ? actual : found;
  const chances = chancesOf(best.score);
  return {
    chances,
    loss: chances - chancesOf(actual.score),
    bestLine: best.line,
    playedLine: actual.line,
  };
}
