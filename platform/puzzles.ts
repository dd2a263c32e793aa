import { parsePuzzles, type Puzzle } from '@/engine/coach/puzzles/puzzle';
import { fail, type Result } from '@/engine/result';

export type PuzzleTrouble = 'missing' | 'damaged';

/** Reads the collection from the extension's own package. Never rejects. */
export async function loadPuzzles(): Promise<Result<Puzzle[], PuzzleTrouble>> {
  const response = await fetch('/data/puzzles.json').catch(() => null);
  if (!response?.ok) return fail('missing');
  const puzzles = parsePuzzles(await response.json().catch(() => null));
  if (puzzles.ok) return puzzles;
  console.warn(`puzzles.json is damaged: ${puzzles.error}`);
  return fail('damaged');
}
