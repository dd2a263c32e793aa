/*
 * Opens a file in the built extension, and shows what it costs the page.
 *
 *   npm run build && npx tsx tools/pdn/bench-browser.ts FILE
 */
import { existsSync } from 'node:fs';
import { launchChromium } from '../launch/chromium';

const [file] = process.argv.slice(2);
if (!file || !existsSync(file)) {
  console.error('Give the path of a PDN collection.');
  process.exit(2);
}

const { context, url } = await launchChromium();
try {
  const page = await context.newPage();
  const session = await context.newCDPSession(page);
  const heap = async (): Promise<number> => {
    await session.send('HeapProfiler.collectGarbage');
    const { usedSize, backingStorageSize } = await session.send('Runtime.getHeapUsage');
    return (usedSize + backingStorageSize) / 1e6;
  };
  await page.goto(url('play.html#import'));
  const chooser = page.waitForEvent('filechooser');
  await page.getByRole('button', { name: 'Open a file' }).click();
  const before = await heap();
  const gaps = await page.evaluateHandle(() => {
    const found: number[] = [];
    let last = performance.now();
    setInterval(() => {
      found.push(performance.now() - last);
      last = performance.now();
    });
    return found;
  });

  const start = performance.now();
  await (await chooser).setFiles(file);
  await page.locator('[type=search]').waitFor({ timeout: 600_000 });
  const seconds = (performance.now() - start) / 1000;
  const waits = (await gaps.jsonValue()).sort((a, b) => a - b);
  const search = await page.locator('[type=search]').evaluate(async (input: HTMLInputElement) => {
    const typed = performance.now();
    input.value = 'e 19';
    input.dispatchEvent(new Event('input'));
    await Promise.resolve();
    return performance.now() - typed;
  });

  const wait = (share: number): string => waits[Math.floor((waits.length - 1) * share)].toFixed(0);
  console.log(`read in ${seconds.toFixed(1)} s`);
  console.log(`a timer waited ${wait(0.5)} ms (median), ${wait(0.99)} (99%), ${wait(1)} (longest)`);
  console.log(
    `search: ${search.toFixed(0)} ms, ${await page.locator('dialog [role=status]').textContent()}`,
  );
  console.log(`memory kept: ${((await heap()) - before).toFixed(0)} MB`);
} finally {
  await context.close();
}
