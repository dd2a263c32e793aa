import { describe, expect, it } from 'vitest';
import { applyMove, legalMoves } from '@/engine/rules/moves';
import { positionOf } from '../../support/games';

/** The start position's counts are Aart Bik's. The deeper ones are checked by `npm run bench`. */
const COUNTS = [
  ['start', 'B:W21-32:B1-12', [7, 49, 302, 1469, 7361, 36768, 179740, 845931]],
  ['king loop capture (two paths, same result)', 'W:WK10:B1,14,15,22,23', [2, 4, 10, 8, 20, 32]],
  [
    'king among nine men',
    'W:WK2,K31,32:B6,7,8,14,15,16,22,23,24',
    [14, 114, 594, 3238, 15361, 80137],
  ],
  ['crowning ends the jump', 'B:WK3,18,26,27:B5,K12,22', [1, 6, 15, 69, 314, 1440, 6675, 29093]],
  [
    'kings midgame',
    'W:WK6,7,9,23,27,28,31:B8,12,13,16,K17,20,K30',
    [11, 72, 514, 3019, 22450, 127240, 903606],
  ],
  ['all kings', 'B:WK21,K22,K27,K28,K30:BK3,K5,K6,K11,K12', [14, 196, 2423, 29614, 342768]],
  [
    'midgame',
    'B:W13,21,24,26,28,30,31:B1,8,10,12,14,15,19',
    [8, 38, 217, 1042, 5165, 22957, 98371, 413801],
  ],
];

function perft(position, depth) {
  const moves = legalMoves(position);
  if (depth === 1) return moves.length;
  return moves.reduce((sum, move) => sum + perft(applyMove(position, move), depth - 1), 0);
}

describe('leaf counts', () => {
  it.each(COUNTS)('%s', (_, fen, counts) => {
    expect(counts.map((_, index) => perft(positionOf(fen), index + 1))).toEqual(counts);
  });
});
