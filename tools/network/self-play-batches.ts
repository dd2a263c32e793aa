import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '@/engine/random';
import { createNodeEngine } from '../shared/node-engine';
import { packSamples, SAMPLES_SUFFIX, writeSamples } from './samples';
import { playGame } from './self-play';

const GAMES_A_BATCH = 500;
const TRANSPOSITION_BYTES = 2 ** 18;

/** Plays a batch of games for each seed from `seed` on, skipping those already in the folder. */
export async function playBatches(
  folder: string,
  seed: number,
  batches: number,
  nodes: number,
): Promise<void> {
  mkdirSync(folder, { recursive: true });
  const engine = await createNodeEngine(seed, TRANSPOSITION_BYTES);
  for (let batch = seed; batch < seed + batches; batch++) {
    const file = join(folder, `${batch}${SAMPLES_SUFFIX}`);
    if (existsSync(file)) continue;
    const random = seededRandom(batch);
    const samples = Array.from({ length: GAMES_A_BATCH }, () => {
      engine.newGame();
      return playGame(engine, nodes, random);
    }).flat();
    writeSamples(file, packSamples(samples));
    console.log(`${file}: ${samples.length} positions`);
  }
}
