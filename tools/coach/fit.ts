import { type ChanceModel, chancesOf, winProbability } from '../../engine/coach/chances';
import { outcomeOf } from '../../engine/game/game';
import type { Random } from '../../engine/random';
import { PROVEN_WIN, type Searcher } from '../../engine/search/types';
import { playOn, randomOpening } from './self-play';

/** A score, and the points (1, ½ or 0) that the side to move went on to earn. */
export interface Sample {
  readonly score: number;
  readonly points: number;
}

const PLAY = { nodes: 4000, untilPly: 300 };
/** Later plies are mostly kings shuffling towards a draw, and would swamp the rest. */
const SAMPLED_PLIES = 70;

/** Random openings of three to eight plies give level and lopsided games alike. */
export function sampleGame(searcher: Searcher, random: Random): Sample[] {
  searcher.newGame();
  const opening = randomOpening(3 + Math.floor(random() * 6), random);
  const { game, scores } = playOn(searcher, opening, PLAY);
  const winner = outcomeOf(game)?.winner;
  const first = !winner ? 0.5 : Number(winner === opening.position.turn);
  return scores
    .slice(0, SAMPLED_PLIES)
    .map((score, ply) => ({ score, points: ply % 2 === 0 ? first : 1 - first }))
    .filter(({ score }) => Math.abs(score) < PROVEN_WIN);
}

/** The model under which the results are likeliest, by a compass search in whole units. */
export function fitModel(samples: readonly Sample[]): ChanceModel {
  let model: ChanceModel = { margin: 64, spread: 64 };
  let least = surprise(samples, model);
  for (let step = 32; step >= 1;) {
    const { margin, spread } = model;
    const before = least;
    for (const change of [step, -step]) {
      for (const near of [
        { margin: margin + change, spread },
        { margin, spread: spread + change },
      ]) {
        const cost = near.margin > 0 && near.spread > 0 ? surprise(samples, near) : Infinity;
        if (cost < least) [model, least] = [near, cost];
      }
    }
    if (least === before) step /= 2;
  }
  return model;
}

function surprise(samples: readonly Sample[], model: ChanceModel): number {
  return samples.reduce((sum, { score, points }) => {
    const win = winProbability(score, model);
    const loss = winProbability(-score, model);
    const likelihood = points === 1 ? win : points === 0 ? loss : 1 - win - loss;
    return sum - Math.log(Math.max(likelihood, 1e-6));
  }, 0);
}

/** Predicted against earned points, for each fifth of the range that has any samples. */
export function calibration(
  samples: readonly Sample[],
  model: ChanceModel,
): { positions: number; predicted: number; earned: number }[] {
  const bands = Array.from({ length: 5 }, () => ({ positions: 0, predicted: 0, earned: 0 }));
  for (const { score, points } of samples) {
    const chances = chancesOf(score, model);
    const band = bands[Math.min(4, Math.floor(chances * 5))];
    band.positions++;
    band.predicted += chances;
    band.earned += points;
  }
  return bands
    .filter(({ positions }) => positions > 0)
    .map(({ positions, predicted, earned }) => ({
      positions,
      predicted: predicted / positions,
      earned: earned / positions,
    }));
}
