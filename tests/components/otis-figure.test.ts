import { enableAutoUnmount, mount } from '@vue/test-utils';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import OtisFigure from '@/components/otis/figure/OtisFigure.vue';

const page = document.documentElement;
const mountOtis = () => mount(OtisFigure, { props: { pose: 'idle' } });

enableAutoUnmount(afterEach);
beforeEach(() => {
  vi.useFakeTimers();
  page.removeAttribute('data-still');
  page.dataset.motion = 'full';
});
afterEach(() => vi.useRealTimers());

it('blinks often, fidgets now and then, and rests after each', async () => {
  const otis = mountOtis();
  const gestures = [];
  while (gestures.length < 5 && vi.getTimerCount() > 0) {
    await vi.advanceTimersToNextTimerAsync();
    const gesture = otis.attributes('data-gesture');
    if (!gesture) continue; // Vue's own start-up timer.
    gestures.push(gesture);
    await vi.advanceTimersToNextTimerAsync();
    expect(otis.attributes('data-gesture')).toBeUndefined();
  }
  expect(gestures.slice(0, 4)).toEqual(['blink', 'blink', 'blink', 'blink']);
  expect(['swish', 'sniff', 'paddle']).toContain(gestures[4]);
});

it.each([
  ['data-still', ''],
  ['data-motion', 'reduced'],
])('keeps no timer while the page has %s="%s"', async (name, value) => {
  mountOtis();
  page.setAttribute(name, value);
  await vi.waitFor(() => expect(vi.getTimerCount()).toBe(0));
  page.removeAttribute(name);
  await vi.waitFor(() => expect(vi.getTimerCount()).toBe(1));
});

it('leaves no timer behind', () => {
  mountOtis().unmount();
  expect(vi.getTimerCount()).toBe(0);
});
