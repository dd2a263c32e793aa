import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join, resolve } from 'node:path';
import { Browser, getInstalledBrowsers } from '@puppeteer/browsers';
import { chromium } from 'playwright';

/** `chromium` is a build that takes `--load-extension`; `chrome` may also be the branded one. */
export type BrowserKind = 'chrome' | 'chromium' | 'firefox';

export const PATH_VARIABLE: Record<BrowserKind, string> = {
  chrome: 'CHROME_PATH',
  chromium: 'CHROMIUM_PATH',
  firefox: 'FIREFOX_PATH',
};

/** Where a Firefox that we download is kept. */
export const DOWNLOAD_FOLDER = resolve('.work/browsers');

const COMMANDS: Record<BrowserKind, string[]> = {
  chrome: ['google-chrome', 'google-chrome-stable'],
  chromium: ['chromium', 'chromium-browser'],
  firefox: ['firefox', 'firefox-esr'],
};

const MAC_APPS: Record<BrowserKind, string> = {
  chrome: 'Google Chrome.app/Contents/MacOS/Google Chrome',
  chromium: 'Chromium.app/Contents/MacOS/Chromium',
  firefox: 'Firefox.app/Contents/MacOS/firefox',
};

const WINDOWS_PROGRAMS: Record<BrowserKind, string> = {
  chrome: 'Google/Chrome/Application/chrome.exe',
  chromium: 'Chromium/Application/chrome.exe',
  firefox: 'Mozilla Firefox/firefox.exe',
};

/** Looks at the environment variable, then PATH, the usual places and earlier downloads. */
export async function findBrowser(kind: BrowserKind): Promise<string | null> {
  const named = process.env[PATH_VARIABLE[kind]];
  if (named && !existsSync(named)) {
    throw new Error(`${PATH_VARIABLE[kind]} is set to ${named}, but there is no such file.`);
  }
  const found = named || [...usualPlaces(kind), ...(await downloads(kind))].find(existsSync);
  return found ?? (kind === 'chrome' ? findBrowser('chromium') : null);
}

/** For tests and tools, to which a missing browser is a failure and never a reason to skip. */
export async function requireBrowser(kind: BrowserKind): Promise<string> {
  const path = await findBrowser(kind);
  if (!path)
    throw new Error(`No ${kind} was found. Run "npm test", or set ${PATH_VARIABLE[kind]}.`);
  return path;
}

function usualPlaces(kind: BrowserKind): string[] {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA, 'PROGRAMFILES(X86)': olderPrograms } = process.env;
  const windowsRoots = [PROGRAMFILES, olderPrograms, LOCALAPPDATA].filter(
    (root) => root !== undefined,
  );
  return [
    ...PATH.split(delimiter).flatMap((folder) => COMMANDS[kind].map((name) => join(folder, name))),
    ...['/Applications', join(homedir(), 'Applications')].map((root) => join(root, MAC_APPS[kind])),
    ...windowsRoots.map((root) => join(root, WINDOWS_PROGRAMS[kind])),
  ];
}

async function downloads(kind: BrowserKind): Promise<string[]> {
  if (kind !== 'firefox') return kind === 'chromium' ? [chromium.executablePath()] : [];
  const installed = await getInstalledBrowsers({ cacheDir: DOWNLOAD_FOLDER });
  return installed
    .filter(({ browser }) => browser === Browser.FIREFOX)
    .map((it) => it.executablePath);
}
