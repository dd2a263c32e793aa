/* The shipped puzzles, replayed with the rules alone. `npm run puzzles -- solve` adds the engine. */
import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { GRADES, makePuzzleText } from '@/engine/coach/puzzles/puzzle';
import { movesIn, outcomeOf, playMove } from '@/engine/game/game';
import { isJump, sameMove } from '@/engine/rules/moves';
import { leadOf } from '@/tools/puzzles/compose';
import { COLLECTION_FILE, readCollection } from '@/tools/puzzles/collection-file';
import { Likenesses } from '@/tools/puzzles/selection';

const puzzles = readCollection();

it('has a puzzle for every day of the year, a third of them easy', () => {
  expect(puzzles.length).toBeGreaterThanOrEqual(366);
  const easy = puzzles.filter(({ grade }) => grade === 'easy');
  expect(easy.length * 3).toBeGreaterThanOrEqual(puzzles.length);
  expect(new Set(puzzles.map(({ theme }) => theme)).size).toBe(4);
});

it('writes every landing, in at most 120 KB', () => {
  const text = readFileSync(COLLECTION_FILE, 'utf8');
  expect(JSON.parse(text)).toEqual(puzzles.map(makePuzzleText));
  expect(text.length).toBeLessThanOrEqual(120_000);
});

it('ends every line with the game won, or with a gain and nothing to jump back', () => {
  for (const { fen, start, lines } of puzzles) {
    for (const line of lines) {
      const end = line.reduce(playMove, start);
      if (outcomeOf(end)?.winner === start.position.turn) continue;
      expect(-leadOf(end.position), fen).toBeGreaterThan(Math.max(0, leadOf(start.position)));
      expect(movesIn(end).filter(isJump), fen).toEqual([]);
    }
  }
});

it('offers a real choice, has one first move, and gives Otis one reply to each move', () => {
  for (const { fen, start, lines } of puzzles) {
    expect(movesIn(start).length, fen).toBeGreaterThanOrEqual(3);
    lines.forEach((line, index) => {
      for (const other of lines.slice(0, index)) {
        const parting = line.findIndex((move, ply) => !sameMove(move, other[ply]));
        expect(parting > 0 && parting % 2 === 0, fen).toBe(true);
      }
    });
  }
});

it('grades by the length of the solution', () => {
  for (const { fen, grade, lines } of puzzles) {
    expect(grade, fen).toBe(GRADES[Math.min((lines[0].length - 3) / 2, 2)]);
  }
});

it('has no two alike', () => {
  const seen = new Likenesses();
  for (const puzzle of puzzles) {
    expect(seen.has(puzzle), puzzle.fen).toBe(false);
    seen.add(puzzle);
  }
});
