import { button, chooseFromMenu, expectSquare, tap } from './support/board';
import { expect, test } from './support/fixtures';
import { setHidden } from './support/play';

/** Watches the real Web Audio graph: open contexts, looping water, notes, and the master volume. */
function listen() {
  const heard = (window.heard = { contexts: [], loops: new Set(), notes: 0, master: null });
  const { start, stop } = AudioBufferSourceNode.prototype;
  AudioBufferSourceNode.prototype.start = function (...args) {
    if (this.loop) heard.loops.add(this);
    start.apply(this, args);
  };
  AudioBufferSourceNode.prototype.stop = function (...args) {
    heard.loops.delete(this);
    stop.apply(this, args);
  };
  const { connect } = AudioNode.prototype;
  AudioNode.prototype.connect = function (target) {
    if (target instanceof AudioDestinationNode) {
      heard.master = this;
      heard.contexts.push(this.context);
    }
    // Birds sing above 2 kHz and the water swells below 1 Hz; the effects of a plain move lie between.
    const pitch = this instanceof OscillatorNode ? this.frequency.value : 0;
    if (pitch > 20 && pitch < 2000) heard.notes++;
    return connect.call(this, target);
  };
}

const sounding = (page) =>
  page.evaluate(() => window.heard.contexts.some(({ state }) => state === 'running'));
const water = (page) => page.evaluate(() => window.heard.loops.size > 0);
const notes = (page) => page.evaluate(() => window.heard.notes);
const toggle = (page, name) => page.getByRole('switch', { name }).click();

test.beforeEach(({ extension }) => extension.context.addInitScript(listen));

test('sound is off until turned on, and each control moves its own part', async ({ open }) => {
  const page = await open({ opponent: 'friend' });
  await tap(page, 'a3 b4');
  await expectSquare(page, 'b4, chocolate piece');
  expect(await page.evaluate(() => window.heard.contexts.length)).toBe(0);

  await button(page, 'Turn sound on').click();
  await expect.poll(() => water(page)).toBe(true);
  await tap(page, 'h6');
  await expect.poll(() => notes(page)).toBeGreaterThan(0);

  await chooseFromMenu(page, 'Settings');
  await page.getByRole('slider', { name: 'Volume' }).fill('1');
  await expect
    .poll(() => page.evaluate(() => window.heard.master.gain.value))
    .toBeGreaterThan(0.95);
  await toggle(page, 'Effects');
  await toggle(page, 'Ambient');
  await expect.poll(() => water(page)).toBe(false);
  await toggle(page, 'Ambient');
  await expect.poll(() => water(page)).toBe(true);
  await button(page, 'Close').click();
  const before = await notes(page);
  await tap(page, 'h6 h6');
  await expectSquare(page, 'h6, shortbread piece, selected');
  expect(await notes(page)).toBe(before);

  await button(page, 'Turn sound off').click();
  await expect.poll(() => sounding(page)).toBe(false);
});

test('one view sounds at a time, and a hidden one never', async ({ open }) => {
  const first = await open({ settings: { sound: true } });
  const second = await open();
  const both = async () => [await water(first), await water(second)];
  await expect.poll(both).toEqual([false, true]);
  await tap(first, 'c3');
  await expect.poll(both).toEqual([true, false]);
  await setHidden(first, true);
  await expect.poll(both).toEqual([false, true]);
});
