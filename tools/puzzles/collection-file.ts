import { readFileSync, writeFileSync } from 'node:fs';
import { makePuzzleText, parsePuzzles, type Puzzle } from '@/engine/coach/puzzles/puzzle';

export const COLLECTION_FILE = 'public/data/puzzles.json';

export function readCollection(file = COLLECTION_FILE): Puzzle[] {
  try {
    const puzzles = parsePuzzles(JSON.parse(readFileSync(file, 'utf8')));
    if (puzzles.ok) return puzzles.value;
    throw new Error(puzzles.error);
  } catch (cause) {
    throw new Error(`Cannot read ${file}: ${(cause as Error).message}`, { cause });
  }
}

/** One puzzle a line: compact, and a change to it can still be read. */
export function writeCollection(file: string, puzzles: readonly Puzzle[]): void {
  const lines = puzzles.map((puzzle) => JSON.stringify(makePuzzleText(puzzle)));
  writeFileSync(file, `[\n${lines.join(',\n')}\n]\n`);
}
