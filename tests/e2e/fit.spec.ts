import { MOODS } from '../../components/otis/lines';
import { button, square, status, tap } from './support/board';
import { expect, SIZES, test } from './support/fixtures';

const panel = (width, height) => ({ page: 'sidepanel.html', size: { width, height } });
const tab = (width, height) => ({ page: 'play.html', size: { width, height } });

/** Each window, with the side of the smallest square allowed in it. */
const WINDOWS = [
  { ...panel(187, 600), least: 20 },
  { ...panel(240, 600), least: 26 },
  { ...panel(360, 560), least: 38 },
  { ...panel(360, 740), least: 38 },
  { ...panel(360, 900), least: 38 },
  { ...panel(700, 560), least: 38 },
  { ...panel(700, 900), least: 55 },
  { page: 'popup.html', size: SIZES.popup, least: 46 },
  { ...tab(900, 700), least: 46 },
  { ...tab(1280, 720), least: 60 },
  { ...tab(1280, 1024), least: 60 },
  { ...tab(1920, 950), least: 60 },
  // 1280 × 720 at 200% zoom.
  { ...tab(640, 360), least: 30 },
];

const LONGEST_STATUS = 'Player 2’s turn, with shortbread. You must jump! Draw in 10 moves.';
const LONGEST_LINE = Object.values(MOODS)
  .flatMap(({ lines }) => lines)
  .reduce((longest, line) => (line.length > longest.length ? line : longest));
const ONE_JUMP_FROM_WINNING = { fen: 'B:W18:B14' };

const FIXED_PARTS = '.cabin-board, .cabin-status, .cabin-shelf, .cabin-toolbar, [data-plate]';
/** None of these may leave the window or lie on another. */
const SOLID_PARTS = '.cabin-board, .cabin-status, .cabin-panel, .scene-speech, button';

const boxesOf = (page, selector) =>
  page
    .locator(selector)
    .evaluateAll((parts) => parts.map((part) => part.getBoundingClientRect().toJSON()));

/** Names everything that scrolls, is cut off, overlaps or spills its text. */
const misfits = (page) =>
  page.evaluate(async (selector) => {
    await document.fonts.ready;
    const faults = [];
    const { scrollWidth, scrollHeight } = document.documentElement;
    if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push('the page scrolls');

    const parts = [...document.querySelectorAll(selector)]
      .filter((part) => part.checkVisibility({ visibilityProperty: true }))
      .filter((part) => !part.parentElement.closest(selector))
      .map((part) => ({
        part,
        name: part.ariaLabel ?? part.textContent.trim().slice(0, 20),
        box: part.getBoundingClientRect(),
      }));
    const within = (inner, outer) =>
      inner.left >= outer.left - 1 &&
      inner.top >= outer.top - 1 &&
      inner.right <= outer.right + 1 &&
      inner.bottom <= outer.bottom + 1;

    for (const [index, { part, name, box }] of parts.entries()) {
      if (!within(box, new DOMRect(0, 0, innerWidth, innerHeight)))
        faults.push(`"${name}" is cut off`);
      for (const other of parts.slice(index + 1)) {
        const across = Math.min(box.right, other.box.right) - Math.max(box.left, other.box.left);
        const down = Math.min(box.bottom, other.box.bottom) - Math.max(box.top, other.box.top);
        if (across > 1 && down > 1) faults.push(`"${name}" overlaps "${other.name}"`);
      }
      if (part.matches('.cabin-status, .cabin-button')) {
        const words = new Range();
        words.selectNodeContents(part.querySelector('[data-status]') ?? part);
        if (!within(words.getBoundingClientRect(), box)) faults.push(`"${name}" spills its text`);
      }
    }
    return faults;
  }, SOLID_PARTS);

const reword = (locator, text) =>
  locator.evaluate((part, words) => (part.firstChild.nodeValue = words), text);

for (const { least, ...view } of WINDOWS) {
  test(`${view.page} fits ${view.size.width} × ${view.size.height}`, async ({ open }) => {
    const page = await open(ONE_JUMP_FROM_WINNING, view);
    const places = await boxesOf(page, FIXED_PARTS);
    const expectSquareSize = async () => {
      const { width, height } = await square(page, 'a1').boundingBox();
      expect(width).toBeGreaterThanOrEqual(least);
      expect(height).toBeCloseTo(width, 1);
    };

    await test.step('in play, with the longest words', async () => {
      await expectSquareSize();
      await reword(status(page), LONGEST_STATUS);
      await reword(page.locator('.scene-speech'), LONGEST_LINE);
      expect(await misfits(page)).toEqual([]);
      expect(await boxesOf(page, FIXED_PARTS)).toEqual(places);
    });

    await test.step('when the game is over', async () => {
      await tap(page, 'f4 d6');
      await expect(button(page, 'Play again')).toBeVisible();
      expect(await misfits(page)).toEqual([]);
      expect(await boxesOf(page, FIXED_PARTS)).toEqual(places);
    });

    await test.step('in review', async () => {
      await button(page, 'Review with Otis').click();
      await expect(page.locator('.cabin-panel')).toBeVisible();
      await expectSquareSize();
      expect(await misfits(page)).toEqual([]);
      expect((await page.locator('.cabin-panel').boundingBox()).height).toBeGreaterThanOrEqual(130);
    });
  });
}

test('a side panel at 200% zoom scrolls down but not across, and stays playable', async ({
  open,
}) => {
  const page = await open(ONE_JUMP_FROM_WINNING, panel(180, 280));
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(180);
  expect((await square(page, 'a1').boundingBox()).width).toBeGreaterThanOrEqual(19);
  await tap(page, 'f4 d6');
  await button(page, 'Play again').click();
  await expect(status(page)).toContainText('Your move');
});

test('the popup fits the smaller window that it gets when the browser is zoomed in', async ({
  open,
}) => {
  // Chrome caps a popup at 800 × 600, which is this much at 125%.
  const page = await open({}, { page: 'popup.html', size: { width: 640, height: 480 } });
  await expect(button(page, 'Menu')).toBeInViewport({ ratio: 1 });
  await expect(button(page, 'Open in side panel')).toBeInViewport({ ratio: 1 });
});

test('forced colours leave the squares and marks their own paint', async ({ open }) => {
  const page = await open({});
  await tap(page, 'c3');
  const paints = () =>
    page
      .locator('.squares, [data-mark=destination], [data-mark=destination] path')
      .evaluateAll((parts) =>
        parts.map((part) => {
          const { backgroundImage, fill, stroke } = getComputedStyle(part);
          return { backgroundImage, fill, stroke };
        }),
      );
  await expect(page.locator('[data-mark=destination]')).toHaveCount(2);
  const usual = await paints();
  await page.emulateMedia({ forcedColors: 'active' });
  expect(await paints()).toEqual(usual);
});
