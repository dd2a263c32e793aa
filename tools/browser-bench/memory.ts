import { MOVABLE, report, type Rig } from './rig';

const CHECKPOINTS = [10, 50, 100];

/** Plays whole games at random through the page's own controls. It runs in the page. */
async function playGames([games, movable]: [number, string]): Promise<void> {
  const all = (selector: string): HTMLElement[] => [
    ...document.querySelectorAll<HTMLElement>(selector),
  ];
  for (let played = 0; played < games;) {
    const again = all('button').find((button) => button.textContent?.trim() === 'Play again');
    const landings = all('[aria-label$="move here"]');
    const choices = landings.length > 0 ? landings : all(movable);
    (again ?? choices[Math.floor(Math.random() * choices.length)])?.click();
    if (again) played++;
    do await new Promise((resolve) => setTimeout(resolve, 4));
    while (again?.isConnected);
  }
}

export async function measureMemory(rig: Rig): Promise<void> {
  // Otis's courteous pause before each reply would make a hundred games take a quarter of an hour.
  await rig.context.addInitScript(() => {
    const wait = setTimeout;
    const hurried = (run: () => void, ms = 0): unknown => wait(run, ms < 500 ? 0 : ms);
    Object.assign(window, { setTimeout: hurried });
  });
  const page = await rig.openGame({ settings: { speed: 'quick' } });
  const session = await rig.context.newCDPSession(page);
  let played = 0;
  for (const games of CHECKPOINTS) {
    await page.evaluate(playGames, [games - played, MOVABLE] as [number, string]);
    played = games;
    await page.waitForFunction(() => document.querySelectorAll('[data-piece]').length === 24);
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize } = await session.send('Runtime.getHeapUsage');
    const { nodes, jsEventListeners } = await session.send('Memory.getDOMCounters');
    report(
      `After ${games} games`,
      `${(usedSize / 1e6).toFixed(2)} MB of heap, ${nodes} nodes, ${jsEventListeners} listeners`,
    );
  }
}
