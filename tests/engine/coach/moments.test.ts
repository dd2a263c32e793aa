import { describe, expect, it } from 'vitest';
import { chancesOf } from '@/engine/coach/chances';
import { pickMoments } from '@/engine/coach/moments';
import type { PositionReview } from '@/engine/coach/review';
import { PROVEN_WIN } from '@/engine/search/types';

const STEP = { path: [11, 15], captures: [], crowns: false };

function mistake(loss: number): Partial<PositionReview> {
  const remark = {
    kind: 'mistake',
    allowed: null,
    missed: null,
    line: [],
    betterLine: [],
  } as const;
  return { loss, remark };
}

function shot(plies: number, won?: number): Partial<PositionReview> {
  const gain = { kind: 'pieces', count: 1, plies } as const;
  const trade = won ? { given: 1, won } : null;
  return { remark: { kind: 'shot', gain, trade, line: Array(plies).fill(STEP) } };
}

function pliesPicked(
  remarks: Record<number, Partial<PositionReview>>,
  otis: 'white' | null = null,
) {
  const reviews = Array.from({ length: 30 }, (_, ply): PositionReview => ({
    turn: ply % 2 === 0 ? 'black' : 'white',
    ...{ chances: 0.5, best: STEP, loss: 0, sound: true, remark: null },
    ...remarks[ply],
  }));
  return pickMoments(reviews, otis).map(({ ply }) => ply);
}

describe('pickMoments', () => {
  it("keeps each player's three costliest mistakes, in the order of the game", () => {
    const remarks = {
      0: mistake(0.2),
      2: mistake(0.1),
      3: mistake(0.1),
      4: mistake(0.5),
      6: mistake(0.3),
    };
    expect(pliesPicked(remarks)).toEqual([0, 3, 4, 6]);
  });

  it('lets Otis own up to his worst move, and not praise himself', () => {
    expect(pliesPicked({ 1: mistake(0.2), 3: mistake(0.4), 5: shot(3) }, 'white')).toEqual([3]);
  });

  it('praises a combination once, and prefers sacrifices', () => {
    expect(pliesPicked({ 0: shot(5), 2: shot(3) })).toEqual([0]);
    expect(pliesPicked({ 0: shot(3), 10: shot(3), 20: shot(3, 2) })).toEqual([0, 20]);
  });
});

describe('chancesOf', () => {
  it('rises with the score, from a proven loss to a proven win, and is even for both sides', () => {
    const chances = [-PROVEN_WIN, -100, -10, 0, 10, 100, PROVEN_WIN].map((score) =>
      chancesOf(score),
    );
    expect(chances).toEqual([...new Set(chances)].sort((a, b) => a - b));
    [0, 0.5, 1].forEach((value, index) => expect(chances[index * 3]).toBeCloseTo(value));
    expect(chances[1] + chances[5]).toBeCloseTo(1);
  });
});
