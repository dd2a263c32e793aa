import { defineStore } from 'pinia';
import { computed, shallowRef } from 'vue';
import {
  anotherPuzzle,
  type Performance,
  puzzleOfTheDay,
  skillAfter,
} from '@/engine/coach/puzzles/choice';
import type { Puzzle } from '@/engine/coach/puzzles/puzzle';
import { loadPuzzles, type PuzzleTrouble } from '@/platform/puzzles';
import { useSaveStore } from './save';

/** The collection of puzzles, and the player's progress through it. */
export const usePuzzleTinStore = defineStore('puzzle-tin', () => {
  const save = useSaveStore();
  const progress = computed(() => save.current.puzzles);

  let puzzles: readonly Puzzle[] = [];
  const trouble = shallowRef<PuzzleTrouble | null>(null);
  /** Drawn in this view already, so that passing one by does not bring it straight back. */
  const drawn: string[] = [];

  /** Whether there are puzzles to take. A failure is tried again the next time. */
  async function open(): Promise<boolean> {
    if (puzzles.length > 0) return true;
    const loaded = await loadPuzzles();
    trouble.value = loaded.ok ? null : loaded.error;
    if (loaded.ok) puzzles = loaded.value;
    return loaded.ok;
  }

  const todays = (): Puzzle => puzzleOfTheDay(puzzles, new Date());
  const isSolved = ({ fen }: Puzzle): boolean => progress.value.solved.includes(fen);

  function another(): Puzzle {
    const { solved, skill } = progress.value;
    const shunned = [[todays().fen, ...drawn.slice(-1)], solved, drawn];
    const puzzle = anotherPuzzle(puzzles, skill, shunned, Math.random);
    drawn.push(puzzle.fen);
    return puzzle;
  }

  /** A puzzle that has been solved before says nothing new about the player. */
  function rate({ fen }: Puzzle, performance: Performance): Promise<void> {
    return save.change(({ puzzles: before }) => {
      const skill = skillAfter(before.skill, performance);
      return (now) =>
        before.solved.includes(fen) ? now : { ...now, puzzles: { ...now.puzzles, skill } };
    });
  }

  function markSolved({ fen }: Puzzle): Promise<void> {
    return save.change(() => (now) => {
      const { solved } = now.puzzles;
      if (solved.includes(fen)) return now;
      return { ...now, puzzles: { ...now.puzzles, solved: [...solved, fen] } };
    });
  }

  return { trouble, open, todays, another, isSolved, rate, markSolved };
});
