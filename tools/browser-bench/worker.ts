import { execFileSync } from 'node:child_process';
import { launchFirefox } from '../launch/firefox';
import { MID_GAME, report, type Rig } from './rig';

/** Scores each position of an opening in the extension's own worker. It runs in the page. */
const SEARCH = `(async () => {
  const worker = (globalThis.benchWorker = new Worker('/search-worker.js'));
  const ask = (name, moves) => new Promise((resolve) => {
    worker.onmessage = ({ data }) => resolve(data.answer);
    worker.postMessage({ name, game: { rule: 'compulsory', start: 'B:W21-32:B1-12', moves }, input: {} });
  });
  const moves = '${MID_GAME}'.split(' ');
  let start = performance.now();
  await ask('warm', []);
  const coldMs = performance.now() - start;
  await ask('score', []);
  start = performance.now();
  let nodes = 0;
  for (let ply = 1; ply <= moves.length; ply++) nodes += (await ask('score', moves.slice(0, ply))).nodes;
  const rate = nodes / (performance.now() - start) / 1000;
  return rate.toFixed(1) + ' million nodes a second; ready in ' + coldMs.toFixed(0) + ' ms';
})()`;

/** The resident megabytes of each renderer, by process id. */
async function rendererSizes(rig: Rig): Promise<Map<number, number>> {
  const { processInfo } = await rig.browser.send('SystemInfo.getProcessInfo');
  const renderers = processInfo.filter(({ type }) => type === 'renderer');
  const sizeOf = (id: number): number =>
    Number(String(execFileSync('ps', ['-o', 'rss=', '-p', String(id)]))) / 1000;
  return new Map(renderers.map(({ id }) => [id, sizeOf(id)]));
}

export async function measureWorkers(rig: Rig): Promise<void> {
  const before = await rendererSizes(rig);
  report('Chromium worker', await rig.helper.evaluate<string>(SEARCH));
  const growth = [...(await rendererSizes(rig))].map(
    ([id, size]) => size - (before.get(id) ?? size),
  );
  report('Memory that the worker adds to its process', `${Math.max(...growth).toFixed(0)} MB`);

  const firefox = await launchFirefox();
  try {
    report('Firefox worker', String(await (await firefox.open('play.html')).evaluate(SEARCH)));
  } finally {
    await firefox.browser.close();
  }
}
