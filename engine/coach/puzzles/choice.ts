/* Which puzzle comes out of the tin. */
import { pick, type Random } from '../../random';
import { GRADES, type Puzzle } from './puzzle';

/** Four unaided solutions lead to the next grade, and a few stumbles lead back. */
const SKILL_STEPS = { unaided: 0.09, stumbled: -0.04, 'gave-up': -0.08 } as const;

export type Performance = keyof typeof SKILL_STEPS;

export function skillAfter(skill: number, performance: Performance): number {
  return Math.min(1, Math.max(0, skill + SKILL_STEPS[performance]));
}

/**
 * The same for everyone on a date. Each grade is spread evenly over a calendar that holds every
 * puzzle once, so hard ones never fall on neighbouring days while another grade outnumbers them.
 */
export function puzzleOfTheDay(puzzles: readonly Puzzle[], date: Date): Puzzle {
  const calendar = GRADES.flatMap((grade) =>
    puzzles
      .filter((puzzle) => puzzle.grade === grade)
      .map((puzzle, rank, { length }) => ({ puzzle, place: (rank + 0.5) / length })),
  ).sort((a, b) => a.place - b.place);
  const day = Date.UTC(date.getFullYear(), date.getMonth(), date.getDate()) / 86_400_000;
  return calendar[Math.abs(day) % calendar.length].puzzle;
}

/**
 * A puzzle of the grade that suits `skill`, or of the nearest grade that has one left. `shunned`
 * lists FENs to pass over; when nothing else is left, the last list is given up first.
 */
export function anotherPuzzle(
  puzzles: readonly Puzzle[],
  skill: number,
  shunned: readonly (readonly string[])[],
  random: Random,
): Puzzle {
  const passedOver = new Set(shunned.flat());
  const open = puzzles.filter(({ fen }) => !passedOver.has(fen));
  if (open.length === 0) return anotherPuzzle(puzzles, skill, shunned.slice(0, -1), random);

  const suited = Math.min(Math.floor(skill * GRADES.length), GRADES.length - 1);
  const distance = ({ grade }: Puzzle): number => Math.abs(GRADES.indexOf(grade) - suited);
  const nearest = Math.min(...open.map(distance));
  return pick(
    open.filter((puzzle) => distance(puzzle) === nearest),
    random,
  );
}
