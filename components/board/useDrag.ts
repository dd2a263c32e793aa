import { useEventListener } from '@vueuse/core';
import type { Ref } from 'vue';
import { type Side, type Square, squareAt } from '@/engine/rules/squares';
import type { Point } from './motion';
import type { MoveEntry } from './useMoveEntry';

/** A press that strays no further than this many pixels is still a tap. */
const DRAG_THRESHOLD = 5;

interface Press {
  readonly event: PointerEvent;
  readonly square: Square;
  dragging: boolean;
}

/** Dragging is two choices of a square: where it began, and where it ends. Taps are clicks. */
export function useDrag(
  area: Readonly<Ref<HTMLElement | null>>,
  board: { readonly bottom: Side },
  entry: MoveEntry,
  carry: (to: Point | null) => void,
): void {
  let press: Press | null = null;

  function pointUnder({ clientX, clientY }: PointerEvent): Point {
    const { x, y, width, height } = area.value!.getBoundingClientRect();
    return { x: ((clientX - x) / width) * 8, y: ((clientY - y) / height) * 8 };
  }

  function squareUnder(event: PointerEvent): Square | null {
    const { x, y } = pointUnder(event);
    return squareAt({ row: Math.floor(y), column: Math.floor(x) }, board.bottom);
  }

  const isHeld = (square: Square): boolean => entry.path.value.at(-1) === square;

  useEventListener(area, 'pointerdown', (event) => {
    if (!event.isPrimary || event.button !== 0) return;
    const square = squareUnder(event);
    press = square ? { event, square, dragging: false } : null;
  });

  useEventListener('pointermove', (event) => {
    if (press?.event.pointerId !== event.pointerId) return;
    if (!press.dragging) {
      const { clientX, clientY } = press.event;
      if (Math.hypot(event.clientX - clientX, event.clientY - clientY) < DRAG_THRESHOLD) return;
      press.dragging = true;
      // With the pointer captured, the click that ends a drag reaches no square.
      area.value?.setPointerCapture(event.pointerId);
      if (!isHeld(press.square)) entry.choose(press.square);
    }
    const { x, y } = pointUnder(event);
    const within = (centre: number): number => Math.min(Math.max(centre - 0.5, -0.25), 7.25);
    if (isHeld(press.square)) carry({ x: within(x), y: within(y) });
  });

  useEventListener(['pointerup', 'pointercancel'], (event) => {
    if (press?.event.pointerId !== event.pointerId) return;
    const { square, dragging } = press;
    press = null;
    if (!dragging) return;
    const target = event.type === 'pointerup' ? squareUnder(event) : null;
    if (target && target !== square && isHeld(square)) entry.drop(target);
    carry(null);
  });
}
