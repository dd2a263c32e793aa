import { writeFileSync } from 'node:fs';
import { parseArgs } from 'node:util';
import { REVIEW_EFFORT } from '../../engine/coach/review';
import { historyOf, movesPlayed } from '../../engine/game/game';
import { makeFen } from '../../engine/notation/fen';
import { makeMoveText } from '../../engine/notation/move-text';
import { seededRandom } from '../../engine/random';
import { importBundled } from '../shared/bundle';
import { createNodeEngine } from '../shared/node-engine';
import { calibration, fitModel, sampleGame } from './fit';

const USAGE = `Usage: npm run coach -- fit [--games 400] [--seed 1]
       npm run coach -- blunders [--games 100] [--seed 1] [--nodes ${REVIEW_EFFORT.nodes}]`;
const MODEL_FILE = new URL('../../engine/coach/chances.json', import.meta.url);
const TARGET = 0.95;

async function fit(games: number, seed: number): Promise<void> {
  const engine = await createNodeEngine(seed);
  const random = seededRandom(seed);
  const play = (count: number): ReturnType<typeof sampleGame> =>
    Array.from({ length: count }, () => sampleGame(engine, random)).flat();
  const samples = play(games);
  const model = fitModel(samples);
  writeFileSync(MODEL_FILE, `${JSON.stringify(model, null, 2)}\n`);
  console.log(`margin ${model.margin}, spread ${model.spread}, from ${samples.length} positions`);

  const fresh = Math.ceil(games / 4);
  console.log(`In ${fresh} other games:`);
  for (const { positions, predicted, earned } of calibration(play(fresh), model)) {
    console.log(`  predicted ${predicted.toFixed(2)}, earned ${earned.toFixed(2)} (${positions})`);
  }
}

async function blunders(games: number, seed: number, nodes: number): Promise<void> {
  const { blamedPlies, plantBlunder } = await importBundled<typeof import('./blunders')>(
    new URL('./blunders.ts', import.meta.url),
  );
  const engine = await createNodeEngine(seed);
  const random = seededRandom(seed);
  const total = { found: 0, first: 0, others: 0, plies: 0, microseconds: 0 };
  for (let index = 0; index < games; index++) {
    const { game, ply, hidden } = plantBlunder(engine, random, index % 2 === 1);
    const started = process.cpuUsage();
    const blamed = blamedPlies(engine, game, { nodes });
    total.microseconds += process.cpuUsage(started).user;
    total.plies += game.ply;
    total.found += Number(blamed.includes(ply));
    total.first += Number(blamed[0] === ply);
    total.others += blamed.filter((other) => other !== ply).length;
    if (blamed[0] !== ply) {
      const verdict = blamed.includes(ply) ? 'not first' : 'missed';
      const move = makeMoveText(movesPlayed(game)[ply]);
      const fen = makeFen(historyOf(game)[ply].position);
      console.log(
        `game ${index + 1}, ${verdict}: ${hidden ? 'hidden' : 'plain'} ${move} in ${fen}`,
      );
    }
  }
  console.log(`Found ${total.found} of ${games}, ${total.first} as the worst move of the game.`);
  console.log(`Other moves blamed: ${total.others} in ${total.plies} plies.`);
  console.log(
    `Processor time for 60 plies: ${((total.microseconds / total.plies) * 6e-5).toFixed(1)} s.`,
  );
  if (total.found < games * TARGET) process.exitCode = 1;
}

async function main(): Promise<void> {
  const text = { type: 'string' } as const;
  const { values, positionals } = parseArgs({
    options: { games: text, seed: text, nodes: text },
    allowPositionals: true,
  });
  const count = (name: keyof typeof values, usual: number): number => {
    const value = values[name] ?? String(usual);
    if (!/^[1-9]\d{0,8}$/.test(value)) {
      throw new Error(`--${name} takes a whole number above zero, not "${value}"`);
    }
    return Number(value);
  };
  const command = positionals.join(' ');
  if (command === 'fit') return fit(count('games', 400), count('seed', 1));
  if (command === 'blunders') {
    return blunders(count('games', 100), count('seed', 1), count('nodes', REVIEW_EFFORT.nodes));
  }
  throw new Error(command ? `Unknown command "${command}"` : 'No command given');
}

main().catch((error: Error) => {
  console.error(`${error.message}\n${USAGE}`);
  process.exitCode = 2;
});
