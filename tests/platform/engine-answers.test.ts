import * as v from 'valibot';
import { expect, it } from 'vitest';
import { positionReview } from '@/platform/engine/answers';
import { setUp } from '../engine/coach/games';

const game = setUp('B:W21-32:B1-12');
const answerWith = (...paths: number[][]) => ({
  ...{ turn: 'black', chances: 0.7, best: { path: [11, 15] }, loss: 0, sound: true },
  remark: {
    kind: 'shot',
    gain: { kind: 'win', plies: 2 },
    trade: null,
    line: paths.map((path) => ({ path })),
  },
});

it("rebuilds a review's lines from the rules", () => {
  const { remark } = v.parse(positionReview(game), answerWith([11, 15], [22, 18], [15, 22]));
  expect(remark?.line.map(({ captures }) => captures)).toEqual([[], [], [18]]);
});

it.each([
  ['a line that ignores a due jump', answerWith([11, 15], [22, 18], [9, 13])],
  ['an empty line', answerWith()],
  ['the wrong side to move', { ...answerWith([11, 15]), turn: 'white' }],
  ['chances out of range', { ...answerWith([11, 15]), chances: 2 }],
])('refuses %s', (_, answer) => {
  expect(v.safeParse(positionReview(game), answer).success).toBe(false);
});
