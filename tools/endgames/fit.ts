import {
  encodePieces,
  type Estimator,
  listTriples,
  TRIPLES_A_POSITION,
  WEIGHTS_A_SET,
} from '@/engine/endgame/estimator';
import { MAX_TABLE_PIECES } from '@/engine/endgame/indexing';
import { seededRandom } from '@/engine/random';
import { forEachQuietPosition, isLost, type SolvedEnding } from './solution';

const PASSES = 4;
/** Small families still need enough steps for their weights to settle. */
const FEWEST_STEPS = 3_000_000;
const FIRST_RATE = 0.05;
/** In moves. A lucky shot is far from its neighbours, and must not drag their weights along. */
const LARGEST_ERROR = 6;
const SEED = 1;

/** A sample is five piece codes, then the moves that the loser has left. */
const SAMPLE_SIZE = MAX_TABLE_PIECES + 1;

/** Fits the estimator of one family to its lost positions, by stochastic gradient descent. */
export function fitEstimator(family: readonly SolvedEnding[]): Estimator {
  const samples = collectSamples(family);
  const count = samples.length / SAMPLE_SIZE;
  let total = 0;
  for (let at = 0; at < samples.length; at += SAMPLE_SIZE) total += samples[at + MAX_TABLE_PIECES];
  const base = Math.round(total / count);

  const weights = new Float32Array(WEIGHTS_A_SET);
  const triples = new Int32Array(TRIPLES_A_POSITION);
  const random = seededRandom(SEED);
  const steps = Math.max(PASSES * count, FEWEST_STEPS);
  for (let step = 0; step < steps; step++) {
    const at = Math.floor(random() * count) * SAMPLE_SIZE;
    listTriples(samples, at, triples);
    let error = samples[at + MAX_TABLE_PIECES] - base;
    for (let each = 0; each < TRIPLES_A_POSITION; each++) error -= weights[triples[each]];
    const rate = FIRST_RATE * (1 - step / steps);
    const change = rate * Math.max(-LARGEST_ERROR, Math.min(error, LARGEST_ERROR));
    for (let each = 0; each < TRIPLES_A_POSITION; each++) weights[triples[each]] += change;
  }
  return { base, weights: Int8Array.from(weights, Math.round) };
}

function collectSamples(family: readonly SolvedEnding[]): Uint8Array {
  const room = family.reduce((sum, { ending }) => sum + ending.size, 0);
  const samples = new Uint8Array(room * SAMPLE_SIZE);
  const codes = new Uint8Array(MAX_TABLE_PIECES);
  let end = 0;
  for (const solved of family) {
    forEachQuietPosition(solved, (value, _, board) => {
      if (!isLost(value)) return;
      encodePieces(board, 0, codes);
      samples.set(codes, end);
      samples[end + MAX_TABLE_PIECES] = value / 2;
      end += SAMPLE_SIZE;
    });
  }
  return samples.subarray(0, end);
}
