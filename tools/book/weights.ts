/* Scores are the engine's. A piece is worth about 100, yet openings known to lose score only about −25. */

/** How far below the best move a book move may score. */
const MARGIN = 4;
/** By this ply the games differ enough, and Sharp's own search would concede nothing. */
const LATER = { ply: 4, margin: 2 };
/** No first move loses, and always opening alike is the sameness that a player notices most. */
const FIRST_MOVE_MARGIN = 18;
/** Small concessions add up, so none is made that leaves the mover below this. */
const FLOOR = -12;
const BEST_WEIGHT = 100;

/** The loss at which an opponent is taken to be 1/e as likely to play a move. */
const OPPONENT_TOLERANCE = 5;

/** The book's weight for each move: falling evenly through the margin, and 0 outside it. */
export function bookWeights(scores: readonly number[], ply: number): number[] {
  const margin = ply === 0 ? FIRST_MOVE_MARGIN : ply < LATER.ply ? MARGIN : LATER.margin;
  const best = Math.max(...scores);
  const lowest = Math.min(best, Math.max(best - margin, FLOOR));
  return scores.map((score) =>
    score < lowest ? 0 : Math.round(BEST_WEIGHT * (1 - (best - score) / (margin + 1))),
  );
}

/** The book is spent on strong opponents: after a weak move, the search needs no help. */
export function opponentWeights(scores: readonly number[]): number[] {
  const best = Math.max(...scores);
  return scores.map((score) => Math.exp((score - best) / OPPONENT_TOLERANCE));
}
