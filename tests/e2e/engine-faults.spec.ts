import { button, status, tap } from './support/board';
import { expectPlies } from './support/play';
import { contextsOf, expect, test } from './support/profile';

/** Runs `fault` in the worker in place of a search, after telling the test that it has. */
const faultyWorker = (fault) => () =>
  `onmessage = ({ data }) => {
    if (data.name === 'warm') return postMessage({ answer: null });
    new BroadcastChannel('fault').postMessage('reached');
    ${fault}
  };`;

async function moveIntoFault(kept, fault) {
  const mend = kept.alter('search-worker.js', faultyWorker(fault));
  await kept.store({});
  await kept.helper.evaluate(() => {
    window.faults = new BroadcastChannel('fault');
    window.faults.onmessage = () => (window.reached = true);
  });
  const tab = await kept.openTab();
  await tap(tab, 'c3 d4');
  await expect.poll(() => kept.helper.evaluate(() => window.reached)).toBe(true);
  return { tab, mend };
}

test('Otis starts again when his worker hangs', async ({ kept }) => {
  const { tab, mend } = await moveIntoFault(kept, 'for (;;);');
  mend();
  await expectPlies(tab, 2);
});

test('Otis starts again when the offscreen document is closed under him', async ({ kept }) => {
  const { tab, mend } = await moveIntoFault(kept, '');
  mend();
  await tab.evaluate(() => chrome.offscreen.closeDocument());
  await expectPlies(tab, 2);
});

test('Otis starts again when his worker crashes', async ({ kept }) => {
  const crashOnCue = `new BroadcastChannel('cue').onmessage = () => { throw new Error('crash'); };`;
  const { tab, mend } = await moveIntoFault(kept, crashOnCue);
  mend();
  await tab.evaluate(() => new BroadcastChannel('cue').postMessage('now'));
  await expectPlies(tab, 2);
});

test('a worker that always crashes ends in a plain message and Retry', async ({ kept }) => {
  const { tab, mend } = await moveIntoFault(kept, `throw new Error('crash');`);
  await expect(tab.getByRole('alert')).toContainText('Otis cannot think just now.');
  await expect(status(tab)).not.toContainText('thinking');
  mend();
  await button(tab, 'Retry').click();
  await expectPlies(tab, 2);
  await expect(tab.getByRole('alert')).toHaveCount(0);
});

test('Otis plays with the service worker stopped', async ({ kept }) => {
  await kept.store({ level: 'sharp' });
  const tab = await kept.openTab();
  const session = await kept.context.newCDPSession(kept.helper);
  await session.send('ServiceWorker.enable');
  await session.send('ServiceWorker.stopAllWorkers');
  await expect.poll(() => contextsOf(tab, 'BACKGROUND')).toBe(0);
  await tap(tab, 'c3 d4');
  await expectPlies(tab, 2);
});

/** Asks a worker of the test's own for a move in an opening and in an ending; returns what it logs. */
async function workerLog(kept) {
  const logged = [];
  kept.helper.on('console', (message) => logged.push(message.text()));
  const answers = await kept.helper.evaluate(async () => {
    const worker = new Worker('/search-worker.js');
    const ask = (start) =>
      new Promise((resolve) => {
        worker.onmessage = ({ data }) => resolve(data.answer.path.length);
        worker.postMessage({
          name: 'move',
          game: { rule: 'compulsory', start, moves: [] },
          input: { level: 'sharp' },
        });
      });
    return [await ask('B:W21-32:B1-12'), await ask('W:WK29,K30:BK1')];
  });
  expect(answers).toEqual([2, 2]);
  return logged;
}

test('the worker loads all its data without a fault', async ({ kept }) => {
  expect(await workerLog(kept)).toEqual([]);
});

test('with damaged data Otis still plays, and each fault is logged', async ({ kept }) => {
  const files = ['network.bin', 'book.bin', 'endgame-results.bin', 'endgame-distances.bin'];
  for (const file of files)
    kept.alter(`data/${file}`, (bytes) => bytes.subarray(0, bytes.length >> 1));
  const logged = await workerLog(kept);
  for (const file of files) await expect.poll(() => logged.join('\n')).toContain(file);
});

test('the offscreen document closes itself when idle, and comes back when needed', async ({
  kept,
}) => {
  await kept.store({});
  const tab = await kept.openTab();
  await expect.poll(() => contextsOf(tab, 'OFFSCREEN_DOCUMENT')).toBe(1);
  await expect.poll(() => contextsOf(tab, 'OFFSCREEN_DOCUMENT'), { timeout: 150_000 }).toBe(0);
  await tap(tab, 'c3 d4');
  await expectPlies(tab, 2);
});
