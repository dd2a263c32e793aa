import { describe, expect, it } from 'vitest';
import { anotherPuzzle, puzzleOfTheDay, skillAfter } from '@/engine/coach/puzzles/choice';
import { seededRandom } from '@/engine/random';
import { readCollection } from '@/tools/puzzles/collection-file';

const puzzles = readCollection();
const fensOf = (grade) => puzzles.filter((puzzle) => puzzle.grade === grade).map(({ fen }) => fen);

describe('today’s puzzle', () => {
  const days = Array.from({ length: puzzles.length + 1 }, (_, day) =>
    puzzleOfTheDay(puzzles, new Date(2028, 0, 1 + day)),
  );

  it('changes at local midnight', () => {
    expect(puzzleOfTheDay(puzzles, new Date(2028, 0, 1, 23, 59))).toBe(days[0]);
    expect(puzzleOfTheDay(puzzles, new Date(2028, 0, 2, 0, 1))).toBe(days[1]);
  });

  it('comes round again only after all the others', () => {
    expect(new Set(days.slice(1)).size).toBe(puzzles.length);
  });

  it('is never hard two days running, and is easy at least one day in four', () => {
    const grades = days.map(({ grade }) => grade[0]).join('');
    expect(grades).not.toMatch(/hh|[mh]{4}/);
  });
});

describe('another puzzle', () => {
  const another = (skill, shunned = []) => anotherPuzzle(puzzles, skill, shunned, seededRandom(1));

  it('gets harder with unaided solutions, and easier again with trouble', () => {
    const gradeAfter = (...results) => another(results.flat().reduce(skillAfter, 0)).grade;
    const times = (count, result) => Array(count).fill(result);
    expect(gradeAfter(times(3, 'unaided'))).toBe('easy');
    expect(gradeAfter(times(4, 'unaided'))).toBe('middling');
    expect(gradeAfter(times(4, 'unaided'), 'stumbled')).toBe('easy');
    expect(gradeAfter(times(40, 'unaided'))).toBe('hard');
    expect(gradeAfter(times(40, 'unaided'), times(5, 'gave-up'))).toBe('middling');
    expect(gradeAfter(times(40, 'gave-up'), times(4, 'unaided'))).toBe('middling');
  });

  it('finds the last one left of a grade, and then the nearest grade', () => {
    const [last, ...rest] = fensOf('easy');
    expect(another(0, [rest]).fen).toBe(last);
    expect(another(0, [fensOf('easy')]).grade).toBe('middling');
  });

  it('gives up the last list first when everything is shunned', () => {
    const all = puzzles.map(({ fen }) => fen);
    expect(another(0, [all.slice(1), all]).fen).toBe(all[0]);
  });
});
