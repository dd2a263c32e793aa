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

/** Times the usual effort. */
const CLOSER_LOOK = 3;

/** A game is reviewed by a small job for each position. `played` is null in the last one. */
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

  const compared = compare(searcher, game, played, effort);
  const suspect = compared.loss > SOUND_LOSS && compared.chances > ALREADY_LOST;
  return suspect ? judgeMove(searcher, game, played, effort) : conclude(game, compared);
}

/** The closer look that a move gets before it is blamed, and that a retry of it gets too. */
export function judgeMove(
  searcher: Searcher,
  game: Game,
  move: Move,
  { nodes, ms }: Effort = REVIEW_EFFORT,
): PositionReview {
  const closer = { nodes: nodes * CLOSER_LOOK, ms: ms && ms * CLOSER_LOOK };
  return conclude(game, compare(searcher, game, move, closer));
}

function conclude(game: Game, { chances, loss, bestLine, playedLine }: Comparison): PositionReview {
  const sound = loss <= SOUND_LOSS;
  let remark: Mistake | Shot | null = null;
  if (loss >= MISTAKE_LOSS && chances > ALREADY_LOST) {
    remark = explainMistake(game, playedLine, bestLine);
  } else if (sound && chances >= SHOT_CHANCES) {
    remark = findShot(game, playedLine);
  }
  return { turn: game.position.turn, chances, best: bestLine[0], loss, sound, remark };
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
