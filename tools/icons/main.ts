import { readFile } from 'node:fs/promises';
import { chromium } from 'playwright';
import { runTool } from '../shared/command-line';

const SIZES = [16, 32, 48, 96, 128];

await runTool(async () => {
  const drawing = await readFile('tools/icons/icon.svg', 'utf8');
  const browser = await chromium.launch({ executablePath: process.env.CHROME_PATH });
  try {
    const page = await browser.newPage();
    await page.setContent(`<body style="margin: 0; display: grid">${drawing}</body>`);
    for (const size of SIZES) {
      const path = `public/icon/${size}.png`;
      await page.setViewportSize({ width: size, height: size });
      await page.screenshot({ path, omitBackground: true });
      console.log(path);
    }
  } finally {
    await browser.close();
  }
});
