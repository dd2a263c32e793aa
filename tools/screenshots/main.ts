import { mkdir } from 'node:fs/promises';
import { build } from 'wxt';
import { launchChromium } from '../launch/chromium';
import { storedGame, writeSave } from '../launch/saves';
import { runTool } from '../shared/command-line';

const FOLDER = 'docs/screenshots';

/** A king each, cookies on both plates, and chocolate to move. */
const MID_GAME =
  '10-15 22-17 9-14 17x10 7x14 24-20 2-7 26-22 5-9 28-24 7-10 31-26 3-7 22-17 12-16 26-22 9-13 ' +
  '24-19 15x24x31 22-18 13x22 18x9x2';
const HELD_SQUARE = 'e3';

const SHOTS = [
  { name: 'panel', view: 'sidepanel.html', width: 380, height: 880 },
  { name: 'tab', view: 'play.html', width: 1280, height: 720 },
  { name: 'popup', view: 'popup.html', width: 720, height: 500 },
  { name: 'sidebar', view: 'sidepanel.html', width: 240, height: 600 },
  { name: 'evening', view: 'play.html', width: 1280, height: 720, dark: true },
];

await runTool(async () => {
  await build();
  await mkdir(FOLDER, { recursive: true });
  const extension = await launchChromium();
  try {
    const page = await extension.context.newPage();
    // Otis always picks the same line, so an unchanged look gives unchanged files.
    await page.addInitScript('Math.random = () => 0');
    await page.goto(extension.url('manifest.json'));
    await writeSave(page, storedGame({ moves: MID_GAME }));

    for (const { name, view, width, height, dark } of SHOTS) {
      await page.setViewportSize({ width, height });
      await page.emulateMedia({ colorScheme: dark ? 'dark' : 'light', reducedMotion: 'reduce' });
      await page.goto(extension.url(view));
      await page.locator(`[aria-label^="${HELD_SQUARE},"]`).click();
      await page.locator('[aria-label$="move here"]').first().waitFor();
      await page.waitForLoadState('networkidle');
      const path = `${FOLDER}/${name}.png`;
      await page.screenshot({ path });
      console.log(path);
    }
  } finally {
    await extension.context.close();
  }
});
