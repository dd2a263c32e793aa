import { type EngineHost, parseReply } from './host';

const IDLE_MS = 60_000;
/** A cancelled job gets this long to end by itself, which saves loading the engine's data again. */
const GRACE_MS = 250;

/** Runs jobs one at a time, in order, in a worker that starts on demand and stops when idle. */
export class WorkerHost implements EngineHost {
  private worker: Worker | null = null;
  private queue: Promise<unknown> = Promise.resolve();
  private idleTimer: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly onIdle?: () => void) {
    this.awaitIdleness();
  }

  run(request: unknown, signal: AbortSignal): Promise<unknown> {
    const job = this.queue.then(() => this.runNow(request, signal));
    this.queue = job.catch(() => undefined);
    return job;
  }

  async reset(): Promise<void> {
    this.worker?.terminate();
    this.worker = null;
  }

  private async runNow(request: unknown, signal: AbortSignal): Promise<unknown> {
    signal.throwIfAborted();
    clearTimeout(this.idleTimer);
    const finished = new AbortController();
    let grace: ReturnType<typeof setTimeout> | undefined;
    try {
      const worker = (this.worker ??= new Worker('/search-worker.js'));
      return await new Promise((resolve, reject) => {
        const whileRunning = { signal: finished.signal };
        worker.addEventListener('message', ({ data }) => resolve(parseReply(data)), whileRunning);
        worker.addEventListener(
          'error',
          () => reject(new Error('the worker crashed')),
          whileRunning,
        );
        // A busy worker reads no messages, so the only way to stop it is to end it.
        const giveUp = (): void => void (grace = setTimeout(() => reject(signal.reason), GRACE_MS));
        signal.addEventListener('abort', giveUp, whileRunning);
        worker.postMessage(request);
      });
    } catch (error) {
      void this.reset();
      throw error;
    } finally {
      finished.abort();
      clearTimeout(grace);
      this.awaitIdleness();
    }
  }

  private awaitIdleness(): void {
    this.idleTimer = setTimeout(() => void this.reset().then(this.onIdle), IDLE_MS);
  }
}
