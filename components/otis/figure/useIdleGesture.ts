import { useMutationObserver } from '@vueuse/core';
import { onScopeDispose, type Ref, ref } from 'vue';

const FIDGETS = ['swish', 'sniff', 'paddle'] as const;
type Gesture = 'blink' | (typeof FIDGETS)[number];

const BLINK_MS = 130;
const FIDGET_MS = 1000;
const SHORTEST_REST_MS = 3000;
const BLINKS_BETWEEN_FIDGETS = 4;

/**
 * The small thing Otis is doing just now, if any. A timer starts each one, because an endless CSS
 * animation would keep the browser drawing all day. No timer runs on a still or reduced-motion page.
 */
export function useIdleGesture(): Ref<Gesture | undefined> {
  const page = document.documentElement;
  const gesture = ref<Gesture>();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let count = 0;

  function rest(): void {
    clearTimeout(timer);
    gesture.value = undefined;
    if ('still' in page.dataset || page.dataset.motion === 'reduced') return;
    timer = setTimeout(act, SHORTEST_REST_MS * (1 + Math.random()));
  }

  function act(): void {
    const fidgets = ++count % (BLINKS_BETWEEN_FIDGETS + 1) === 0;
    gesture.value = fidgets ? FIDGETS[Math.floor(Math.random() * FIDGETS.length)] : 'blink';
    timer = setTimeout(rest, fidgets ? FIDGET_MS : BLINK_MS);
  }

  useMutationObserver(page, rest, { attributeFilter: ['data-still', 'data-motion'] });
  onScopeDispose(() => clearTimeout(timer));
  rest();
  return gesture;
}
