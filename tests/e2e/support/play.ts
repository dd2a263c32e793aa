import { expect } from '@playwright/test';
import { button, labels, square, storage } from './board';

const OFFERS = /, (can move|must jump|move here)$/;
const nameOf = (label) => label.slice(0, 2);

/** The square that a simple player would choose next, given the board's labels. */
export function nextChoice(allLabels) {
  const offers = allLabels.filter((label) => OFFERS.test(label));
  const choice = offers.find((label) => label.endsWith('move here')) ?? offers[0];
  return choice && nameOf(choice);
}

/** Waits for the player's turn and plays one whole move. False if the game is over instead. */
export async function playAnyMove(page, choose = (name) => square(page, name).click()) {
  const over = async () => (await button(page, 'Play again').count()) > 0;
  await expect
    .poll(async () => !!nextChoice(await labels(page)) || over(), { intervals: [20] })
    .toBe(true);
  if (await over()) return false;
  let held;
  do {
    await choose(nextChoice(await labels(page)));
    held = (await labels(page)).some((label) => label.endsWith('move here'));
  } while (held);
  return true;
}

export async function playToTheEnd(page, choose) {
  while (await playAnyMove(page, choose));
}

export const expectPlies = (page, count) =>
  expect.poll(async () => (await storage(page)).save?.match?.moves.length).toBe(count);

/** Settings that make a whole game quick. */
export const BRISK = { speed: 'quick', reducedMotion: 'on' };

/**
 * Keeps Otis thinking until the returned function is called, by holding the lock under which views
 * reach the offscreen document. `page` must stay open meanwhile.
 */
export async function holdOtis(page) {
  await page.evaluate(
    () =>
      new Promise((held) =>
        navigator.locks.request('kingfisher-offscreen', () => {
          held();
          return new Promise((release) => (window.releaseOtis = release));
        }),
      ),
  );
  return () => page.evaluate(() => window.releaseOtis());
}

/** A browser under test never hides a page by itself. */
export const setHidden = (page, hidden) =>
  page.evaluate(
    (state) => {
      Object.defineProperty(document, 'visibilityState', { value: state, configurable: true });
      document.dispatchEvent(new Event('visibilitychange'));
    },
    hidden ? 'hidden' : 'visible',
  );
