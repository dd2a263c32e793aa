import { spawnSync } from 'node:child_process';
import { expect, it } from 'vitest';
import { winProbability } from '@/engine/coach/chances';
import { seededRandom } from '@/engine/random';
import { blamedPlies, plantBlunder } from '@/tools/coach/blunders';
import { calibration, fitModel } from '@/tools/coach/fit';
import { createNodeEngine } from '@/tools/shared/node-engine';

it('recovers the model that made the results', () => {
  const truth = { margin: 90, spread: 25 };
  const random = seededRandom(1);
  const samples = Array.from({ length: 20_000 }, () => {
    const score = random() * 400 - 200;
    const luck = random();
    const won = luck < winProbability(score, truth);
    return { score, points: won ? 1 : luck > 1 - winProbability(-score, truth) ? 0 : 0.5 };
  });
  const model = fitModel(samples);
  expect(Math.abs(model.margin - truth.margin)).toBeLessThan(4);
  expect(Math.abs(model.spread - truth.spread)).toBeLessThan(3);
  for (const band of calibration(samples, model))
    expect(band.earned).toBeCloseTo(band.predicted, 1);
});

it.each([false, true])('blames a planted blunder first (hidden: %s)', async (hidden) => {
  const engine = await createNodeEngine(1);
  const { game, ply } = plantBlunder(engine, seededRandom(2), hidden);
  expect(blamedPlies(engine, game, { nodes: 20_000 })[0]).toBe(ply);
});

it.each([
  [['tune'], 'Unknown command "tune"'],
  [['fit', '--games', 'many'], '--games takes a whole number above zero, not "many"'],
])('refuses %j', (args, message) => {
  const run = spawnSync(process.execPath, ['--import', 'tsx', 'tools/coach/main.ts', ...args]);
  expect(run.status).toBe(2);
  expect(String(run.stderr)).toContain(message);
});
