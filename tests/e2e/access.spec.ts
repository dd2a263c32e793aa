import { button, chooseFromMenu, square, status, tap } from './support/board';
import { expect, expectAccessible, SIZES, test } from './support/fixtures';

const DIALOGS = ['New game', 'Resign', 'Settings', 'Statistics', 'Rules'];

for (const [colorScheme, size] of [
  ['light', SIZES.sidebar],
  ['light', SIZES.tab],
  ['dark', SIZES.panel],
]) {
  test(`axe finds nothing on any screen or dialog: ${colorScheme}, ${size.width} px`, async ({
    open,
  }) => {
    const page = await open(undefined, { size });
    await page.emulateMedia({ colorScheme, reducedMotion: 'reduce' });
    await expectAccessible(page);
    await button(page, 'Play').click();
    await tap(page, 'c3 d4');
    await expect(status(page)).toContainText('Otis moved');
    await expectAccessible(page);

    await button(page, 'Menu').click();
    await expectAccessible(page);
    await button(page, 'Close').click();
    for (const item of DIALOGS) {
      await chooseFromMenu(page, item);
      await expect(page.locator('dialog h2')).toContainText(item, { ignoreCase: true });
      await expectAccessible(page);
      await button(page, 'Close').click();
      await expect(button(page, 'Menu')).toBeFocused();
    }
    if (size === SIZES.sidebar) {
      await button(page, 'More tools').click();
      await expectAccessible(page);
      await button(page, 'Close').click();
    }

    await button(page, 'Pause').click();
    await expect(button(page, 'Carry on')).toBeVisible();
    await expectAccessible(page);
    await button(page, 'Carry on').click();
    await chooseFromMenu(page, 'Resign');
    await button(page, 'Resign').click();
    await expect(button(page, 'Play again')).toBeVisible();
    await expectAccessible(page);
  });
}

test('every dialog fits the narrowest sidebar without scrolling sideways', async ({ open }) => {
  const page = await open({ moves: '11-15 23-19' }, { size: SIZES.narrowest });
  for (const item of DIALOGS) {
    await chooseFromMenu(page, item);
    await expect(page.locator('dialog h2')).toContainText(item, { ignoreCase: true });
    const overflow = await page
      .locator('dialog > *')
      .evaluateAll((parts) => parts.map((part) => part.scrollWidth - part.clientWidth));
    expect(Math.max(...overflow), item).toBe(0);
    await button(page, 'Close').click();
  }
});

test('no label but a square’s begins with a square’s name', async ({ open }) => {
  const page = await open({});
  await tap(page, 'c3');
  await expect(square(page, 'd4')).toHaveAccessibleName('d4, empty, move here');
  const named = await page
    .locator('[aria-label]')
    .evaluateAll((all) =>
      all.filter(({ ariaLabel }) => /^[a-h][1-8],/.test(ariaLabel)).map(({ role }) => role),
    );
  expect(named).toEqual(Array(32).fill('gridcell'));
});

test('the keyboard keeps its place when the control it is on goes away', async ({ open }) => {
  const page = await open({ fen: 'B:W26:B22', rest: { damaged: ['settings'] } });
  const focusedSquare = page.locator('[role=gridcell]:focus');
  await button(page, 'OK').press('Enter');
  await expect(focusedSquare).toHaveCount(1);
  await tap(page, 'f6 d8');
  await button(page, 'Play again').press('u');
  await expect(focusedSquare).toHaveCount(1);
  await button(await open(), 'Pause').click();
  await expect(button(page, 'Carry on')).toBeFocused();
});
