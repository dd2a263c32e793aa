import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { runInSlices } from '@/platform/slices';

let clock = 0;
beforeEach(() => void vi.spyOn(performance, 'now').mockImplementation(() => clock));
afterEach(() => void vi.restoreAllMocks());

/** Each step takes three milliseconds of the fake clock. */
function* work(steps, done = []) {
  for (let step = 1; step <= steps; step++) {
    clock += 3;
    done.push(step);
    yield step;
  }
  return 'finished';
}

it('reports once a slice and returns the result', async () => {
  const reports = [];
  const result = await runInSlices(work(10), new AbortController().signal, (step) =>
    reports.push(step),
  );
  expect([result, reports]).toEqual(['finished', [3, 6, 9]]);
});

it('gives way after one slice, and does no more once aborted', async () => {
  const controller = new AbortController();
  const done = [];
  const running = runInSlices(work(10, done), controller.signal, () => {});
  controller.abort();
  expect([await running, done]).toEqual([null, [1, 2, 3]]);
});
