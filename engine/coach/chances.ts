import fitted from './chances.json';

/** Both in the search's units: a lead of `margin` wins half the time, and `spread` is the blur. */
export interface ChanceModel {
  readonly margin: number;
  readonly spread: number;
}

export function winProbability(score: number, { margin, spread }: ChanceModel): number {
  return 1 / (1 + Math.exp((margin - score) / spread));
}

/**
 * The share of the point that a score is worth, from 0 to 1, a draw being a half. Wins and losses
 * are modelled apart because most small leads are drawn. `npm run coach -- fit` makes the model.
 */
export function chancesOf(score: number, model: ChanceModel = fitted): number {
  return (1 + winProbability(score, model) - winProbability(-score, model)) / 2;
}
