import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { chromium, type Page } from 'playwright';

const POLLS = 300;

/**
 * Chromium's real side panel, popup and offscreen document are not tabs, and Playwright sees them
 * only on connecting afresh. The browser must run with `--remote-debugging-port=0` in `profile`.
 */
export async function attachTo(profile: string, pageName: string): Promise<Page> {
  const [port] = readFileSync(join(profile, 'DevToolsActivePort'), 'utf8').split('\n');
  for (let poll = 0; poll < POLLS; poll++) {
    const connection = await chromium.connectOverCDP(`http://127.0.0.1:${port}`);
    const page = connection
      .contexts()[0]
      .pages()
      .find((open) => open.url().endsWith(pageName));
    if (page) return page;
    await connection.close();
    await pause(100);
  }
  throw new Error(`${pageName} did not open.`);
}
