import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { WorkerHost } from '@/platform/engine/worker-host';

let workers;

class FakeWorker extends EventTarget {
  requests = [];
  terminated = false;
  constructor() {
    super();
    workers.push(this);
  }
  postMessage(request) {
    this.requests.push(request);
  }
  terminate() {
    this.terminated = true;
  }
  answer(answer) {
    this.dispatchEvent(new MessageEvent('message', { data: { answer } }));
  }
}

const run = (host, request, signal = new AbortController().signal) =>
  host.run(request, signal).catch((error) => `failed: ${error.message}`);
const settle = () => vi.advanceTimersByTimeAsync(0);

beforeEach(() => {
  workers = [];
  vi.useFakeTimers();
  vi.stubGlobal('Worker', FakeWorker);
});
afterEach(() => vi.useRealTimers());

describe('the worker host', () => {
  it('runs jobs one at a time in one worker', async () => {
    const host = new WorkerHost();
    const jobs = [run(host, 'a'), run(host, 'b')];
    await settle();
    expect(workers[0].requests).toEqual(['a']);
    workers[0].answer(1);
    await settle();
    workers[0].answer(2);
    expect([await Promise.all(jobs), workers.length]).toEqual([[1, 2], 1]);
  });

  it('ends a worker whose cancelled job runs on, and gives its late answer to nobody', async () => {
    const host = new WorkerHost();
    const search = new AbortController();
    const jobs = [run(host, 'a', search.signal), run(host, 'b')];
    await settle();
    search.abort(new Error('cancelled'));
    await vi.advanceTimersByTimeAsync(1000);
    workers[0].answer('late');
    workers[1].answer('fresh');
    expect([await Promise.all(jobs), workers[0].terminated]).toEqual([
      ['failed: cancelled', 'fresh'],
      true,
    ]);
  });

  it('goes idle a minute after its last job', async () => {
    const onIdle = vi.fn();
    const host = new WorkerHost(onIdle);
    await vi.advanceTimersByTimeAsync(50_000);
    void run(host, 'a');
    await settle();
    workers[0].answer(1);
    await vi.advanceTimersByTimeAsync(50_000);
    expect([onIdle.mock.calls.length, workers[0].terminated]).toEqual([0, false]);
    await vi.advanceTimersByTimeAsync(11_000);
    expect([onIdle.mock.calls.length, workers[0].terminated]).toEqual([1, true]);
  });
});
