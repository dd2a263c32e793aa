import type { Side } from '@/engine/rules/squares';

/** A place on the board in squares, from its top left corner. It may lie between squares. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

const ARC_FRAMES = 10;
/** In squares. */
const ARC_HEIGHT = 0.55;

export function translation({ x, y }: Point): string {
  return `${x * 100}% ${y * 100}%`;
}

export function slideFrames(from: Point, to: Point): Keyframe[] {
  return [from, to].map((point) => ({ translate: translation(point), zIndex: 3 }));
}

export function hopFrames(from: Point, to: Point): Keyframe[] {
  return Array.from({ length: ARC_FRAMES + 1 }, (_, frame) => {
    const along = frame / ARC_FRAMES;
    const lift = 4 * along * (1 - along);
    const x = from.x + (to.x - from.x) * along;
    const y = from.y + (to.y - from.y) * along - lift * ARC_HEIGHT;
    return { translate: translation({ x, y }), scale: 1 + lift * 0.25, zIndex: 3 };
  });
}

/** To the plate for that side's cookies; where no plate is on show, the piece just dwindles. */
export function flightFrames(piece: Element, from: Point, side: Side): Keyframe[] {
  const start = piece.getBoundingClientRect();
  const plate = document.querySelector(`[data-plate="${side}"]`)?.getBoundingClientRect();
  const end = plate?.width ? plate : start;
  const x = from.x + (end.x + end.width / 2 - start.x) / start.width - 0.5;
  const y = from.y + (end.y + end.height / 2 - start.y) / start.height - 0.5;
  return [
    { translate: translation(from), zIndex: 4 },
    { opacity: 1, offset: 0.8 },
    { translate: translation({ x, y }), scale: 0.5, rotate: '140deg', opacity: 0, zIndex: 4 },
  ];
}
