import { setTimeout as pause } from 'node:timers/promises';
import { pick, seededRandom } from '../../engine/random';
import { parseStored } from '../../platform/storage/format';
import { launchChromium } from '../launch/chromium';
import { launchFirefox } from '../launch/firefox';
import { act, ON_THE_BOARD } from './act';

export const BROWSERS = ['chromium', 'firefox'] as const;

/** As much of a page as Playwright and Puppeteer have in common. */
interface View {
  evaluate(script: string): Promise<unknown>;
  on(event: 'pageerror', listener: (error: Error) => void): unknown;
  on(event: 'console', listener: (message: { type(): string; text(): string }) => void): unknown;
  bringToFront(): Promise<void>;
  close(): Promise<void>;
}

interface Browser {
  open(page: string): Promise<View>;
  close(): Promise<void>;
}

export interface Report {
  /** Each with the actions that led to it. */
  readonly faults: string[];
  /** The screens that were reached. */
  readonly screens: Set<string>;
  readonly longestGame: number;
}

const PAGES = ['popup.html', 'sidepanel.html', 'play.html'];
/** It stays in one view for a while, since deep screens take several presses to reach. */
const ACTIONS_A_VISIT = 25;
const SHARE_CLOSED = 0.15;
/** In these visits it keeps to the board and lets Otis answer, or no game would get past its opening. */
const SHARE_PLAYING = 0.3;
const HAS_TURN =
  '!!document.querySelector("[data-mark=can-move], [data-mark=must-jump], [data-mark=selected]")';
/** A finished game or exercise offers no move, so the wait for one has an end. */
const PATIENCE = { polls: 30, ms: 50 };

async function start(name: (typeof BROWSERS)[number]): Promise<Browser> {
  if (name === 'firefox') return (await launchFirefox()) as unknown as Browser;
  const extension = await launchChromium({}, { viewport: { width: 720, height: 500 } });
  return {
    close: () => extension.context.close(),
    async open(name) {
      const page = await extension.context.newPage();
      await page.goto(extension.url(name));
      return page;
    },
  };
}

async function awaitTurn(view: View): Promise<void> {
  for (let poll = 0; poll < PATIENCE.polls && !(await view.evaluate(HAS_TURN)); poll++) {
    await pause(PATIENCE.ms);
  }
}

/** Presses things at random in three views, closing one now and then, and checks the save. */
export async function runMonkey(
  name: (typeof BROWSERS)[number],
  actions: number,
  seed: number,
  onProgress?: (done: number) => void,
): Promise<Report> {
  const random = seededRandom(seed);
  const browser = await start(name);
  const [faults, recent]: string[][] = [[], []];
  const screens = new Set<string>();
  let longestGame = 0;
  const fault = (what: string): void => void faults.push(`${what}\n  after ${recent.join('; ')}`);

  async function open(page: string): Promise<View> {
    const view = await browser.open(page);
    view.on('pageerror', (error) => fault(error.stack ?? error.message));
    view.on('console', (message) => message.type() === 'error' && fault(message.text()));
    while (!(await view.evaluate('!!document.querySelector("[role=grid]")'))) await pause(20);
    return view;
  }

  async function checkSave(view: View): Promise<void> {
    const stored = await view.evaluate('chrome.storage.local.get(["save", "screen"])');
    const { save, screen } = stored as { save?: unknown; screen?: { name: string } };
    screens.add(screen?.name ?? 'game');
    const reading = parseStored(save);
    if (reading.kind !== 'sound' || reading.save.damaged.length > 0) fault('The save is damaged.');
    else longestGame = Math.max(longestGame, reading.save.match?.game.ply ?? 0);
  }

  try {
    const views = new Map<string, View>();
    for (const page of PAGES) views.set(page, await open(page));
    for (let done = 0; done < actions && faults.length === 0;) {
      const page = pick(PAGES, random);
      if (random() < SHARE_CLOSED) {
        await views.get(page)!.close();
        views.set(page, await open(page));
      }
      const view = views.get(page)!;
      await view.bringToFront();
      const isPlaying = random() < SHARE_PLAYING;
      for (const end = Math.min(done + ACTIONS_A_VISIT, actions); done < end; done++) {
        if (isPlaying && recent.at(-1)?.startsWith('square')) await awaitTurn(view);
        const dice = JSON.stringify([isPlaying ? ON_THE_BOARD : random(), random(), random()]);
        recent.push(String(await view.evaluate(`(${act.toString()})(${dice})`)));
        recent.splice(0, recent.length - 12);
        await checkSave(view);
      }
      onProgress?.(done);
    }
  } finally {
    await browser.close();
  }
  return { faults, screens, longestGame };
}
