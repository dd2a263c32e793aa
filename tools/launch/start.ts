/* `npm start`: builds the extension and opens the game in a browser with a profile of its own. */
import { once } from 'node:events';
import { mkdirSync } from 'node:fs';
import { join, resolve } from 'node:path';
import puppeteer, { type Browser } from 'puppeteer-core';
import { build } from 'wxt';
import { CHROME_BUILD } from './chromium';
import { FIREFOX_BUILD, launchFirefox } from './firefox';
import { getBrowser, IS_ROOT } from './get-browser';

const HOW_TO_LOAD = {
  chrome: `In Chrome, open chrome://extensions, turn on Developer mode, press "Load unpacked" and choose\n  ${CHROME_BUILD}`,
  firefox: `In Firefox, open about:debugging#/runtime/this-firefox, press "Load Temporary Add-on" and choose\n  ${join(FIREFOX_BUILD, 'manifest.json')}`,
};

async function openChrome(executablePath: string, profile: string): Promise<Browser> {
  const browser = await puppeteer.launch({
    executablePath,
    userDataDir: profile,
    headless: false,
    defaultViewport: null,
    // Branded Chrome ignores --load-extension, but takes an extension over the debugging pipe.
    pipe: true,
    enableExtensions: true,
    ignoreDefaultArgs: ['--enable-automation'],
    args: [
      '--no-default-browser-check',
      '--window-size=1320,880',
      ...(IS_ROOT ? ['--no-sandbox'] : []),
    ],
  });
  const id = await browser.installExtension(CHROME_BUILD);
  const [page = await browser.newPage()] = await browser.pages();
  await page.goto(`chrome-extension://${id}/play.html`);
  return browser;
}

async function openFirefox(profile: string): Promise<Browser> {
  const { browser, open } = await launchFirefox({ profile, headless: false });
  await open('play.html');
  return browser;
}

async function start(kind: 'chrome' | 'firefox'): Promise<void> {
  await build({ browser: kind });
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY) {
    console.log(
      `\nThe extension is built, but there is no display to open it on.\n${HOW_TO_LOAD[kind]}`,
    );
    return;
  }
  const profile = resolve('.profiles', kind);
  mkdirSync(profile, { recursive: true });
  try {
    const path = await getBrowser(kind);
    const browser = await (kind === 'chrome' ? openChrome(path, profile) : openFirefox(profile));
    console.log('\nThe game is open, and also behind the crowned cookie in the extensions menu.');
    console.log('Close the browser to stop. Your games are kept for next time.');
    // Leaving any sooner would kill the browser before it has put its profile in order.
    await once(browser.process()!, 'exit');
  } catch (error) {
    console.error(`\nThe browser could not be opened. ${(error as Error).message}`);
    console.error(`You can also load the extension by hand.\n${HOW_TO_LOAD[kind]}`);
    process.exitCode = 1;
  }
}

await start(process.argv[2] === 'firefox' ? 'firefox' : 'chrome');
process.exit();
