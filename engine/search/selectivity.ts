/*
 * How much less the full engine looks at unpromising lines. There is no null-move pruning: having
 * to move is often what loses at checkers. Change these only with a match to show for it.
 */
import { MAX_DEPTH } from './transpositions';

/** So near the horizon, an estimate this far above beta is believed without a search. */
export const STANDING_CUT_DEPTH = 3;

export function standingCutMargin(depth: number): number {
  return 14 * (depth + 1);
}

/** A position estimated this far below alpha is searched one ply less. */
export function hopelessMargin(depth: number): number {
  return 25 + 4 * depth;
}

/**
 * From this depth, a position estimated this far below alpha gets a much shallower search first,
 * which is believed if it falls short by the margin.
 */
export const SHALLOW_CUT_DEPTH = 5;
export const SHALLOW_CUT_DEFICIT = 10;

export function shallowCutDepth(depth: number): number {
  return (depth * 3) >> 3;
}

export function shallowCutMargin(depth: number): number {
  return 25 + 3 * depth;
}

const LATEST = 31;

/** At `depth * 32 + tried`. It never skips the last ply. */
const REDUCTIONS = Int8Array.from({ length: (MAX_DEPTH + 1) * (LATEST + 1) }, (_, slot) => {
  const depth = slot >> 5;
  const tried = slot & LATEST;
  if (depth < 2 || tried === 0) return 0;
  return Math.min(depth - 1, Math.floor(0.625 + 0.75 * Math.log(depth) * Math.log(tried + 1)));
});

/** The plies to take off a step that comes after `tried` likelier moves. */
export function lateMoveReduction(depth: number, tried: number, principal: boolean): number {
  const reduction = REDUCTIONS[(depth << 5) | Math.min(tried, LATEST)];
  return principal && reduction > 0 ? reduction - 1 : reduction;
}
