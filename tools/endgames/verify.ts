import { isDeepStrictEqual } from 'node:util';
import { hasExactDistances, LONG_LOSS } from '@/engine/endgame/files';
import { piecesIn } from '@/engine/endgame/indexing';
import { type EndgameTables, MAX_EXACT_PIECES } from '@/engine/endgame/tables';
import { BLACK, BOARD_SIZE, jumpersOf } from '@/engine/rules/generator';
import { nameOf } from './ending';
import { COUNTS, type Counts } from './reference';
import { DRAWN, isLost, isWon, resultOf, type Solution, type SolvedEnding } from './solution';

/** Estimates only guide the search, so a sample tells enough. A prime avoids the index's rhythm. */
const ESTIMATE_SAMPLING = 101;

export interface Verification {
  positions: number;
  wrongResults: number;
  wrongDistances: number;
  estimates: number;
  /** The sum of the estimates' errors, in plies. */
  estimateError: number;
}

/** A line for each solved material whose counts differ from the reference. */
export function compareCounts(solution: Solution): string[] {
  return COUNTS.filter(({ material }) => solution.has(material)).flatMap(({ material, counts }) => {
    const found = countValues(solution.of(material).values);
    if (isDeepStrictEqual(found, counts)) return [];
    return [`${nameOf(material)}: ${JSON.stringify(found)}, not ${JSON.stringify(counts)}`];
  });
}

function countValues(values: Uint8Array): Counts {
  const times = new Int32Array(256);
  for (let index = 0; index < values.length; index++) times[values[index]]++;
  const total = (test: (value: number) => boolean): number =>
    times.reduce((sum, count, value) => (test(value) ? sum + count : sum), 0);
  return {
    wins: total(isWon),
    draws: times[DRAWN],
    losses: total(isLost),
    longestWin: times.findLastIndex((count, value) => count > 0 && isWon(value)),
  };
}

/** Probes every position of the endings, jumps included, and compares with the full values. */
export function verifyTables(
  tables: EndgameTables,
  endings: readonly SolvedEnding[],
): Verification {
  const found = {
    positions: 0,
    wrongResults: 0,
    wrongDistances: 0,
    estimates: 0,
    estimateError: 0,
  };
  const board = new Int32Array(BOARD_SIZE);
  for (const { ending, values } of endings) {
    const exact = piecesIn(ending.material) <= MAX_EXACT_PIECES;
    const hasLongLosses = hasExactDistances(ending.material);
    for (let index = 0; index < ending.size; index++) {
      if (!ending.place(index, board)) continue;
      const value = values[index];
      found.positions++;
      if (tables.result(board, 0) !== resultOf(value)) found.wrongResults++;
      if (value === DRAWN) continue;
      const isLong = hasLongLosses && isLost(value) && value >= 2 * LONG_LOSS;
      if (exact || (isLong && jumpersOf(board, 0, BLACK) === 0)) {
        if (tables.plies(board, 0) !== value) found.wrongDistances++;
      } else if (index % ESTIMATE_SAMPLING === 0) {
        found.estimates++;
        found.estimateError += Math.abs(tables.plies(board, 0) - value);
      }
    }
  }
  return found;
}
