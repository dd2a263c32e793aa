import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { applyMove, legalMoves } from '@/engine/rules/moves';
import { pieceAt } from '@/engine/rules/position';
import { cellOf, squareAt, squareName, SQUARES } from '@/engine/rules/squares';
import { gameOf, legalTexts } from '../../support/games';
import { naiveMoves } from './naive';

const boards = fc
  .array(fc.constantFrom(...'.....bwBW'), { minLength: 32, maxLength: 32 })
  .map((letters) => letters.join(''))
  .map(
    (board) =>
      board.slice(0, 4).replaceAll('w', 'W') +
      board.slice(4, 28) +
      board.slice(28).replaceAll('b', 'B'),
  );

const bitsOf = (board, letters) =>
  [...board].reduce(
    (bits, letter, index) => (letters.includes(letter) ? bits | (1 << index) : bits),
    0,
  );

const lettersOf = (position) =>
  SQUARES.map((square) => {
    const piece = pieceAt(position, square);
    return piece?.king ? piece.side[0].toUpperCase() : (piece?.side[0] ?? '.');
  }).join('');

const byPath = (moves) => moves.toSorted((a, b) => String(a.path).localeCompare(String(b.path)));

describe('legal moves', () => {
  it.each(['compulsory', 'optional'])('equal a naive generator’s when jumps are %s', (rule) => {
    const property = fc.property(boards, fc.constantFrom('black', 'white'), (board, turn) => {
      const position = {
        black: bitsOf(board, 'bB'),
        white: bitsOf(board, 'wW'),
        kings: bitsOf(board, 'BW'),
        turn,
      };
      const moves = legalMoves(position, rule).map((move) => ({
        ...move,
        after: lettersOf(applyMove(position, move)),
      }));
      expect(byPath(moves)).toEqual(byPath(naiveMoves(board, turn[0], rule)));
    });
    fc.assert(property, { seed: 21, numRuns: 3000 });
  });

  it.each([
    ['crowning ends the move', 'B:W26,27:B22', ['22x31']],
    ['a shorter jump may be chosen', 'B:W14,22,24:B9,20', ['20x27', '9x18x25']],
    ['a king circles either way', 'B:W14,15,22,23:BK10', ['10x17x26x19x10', '10x19x26x17x10']],
    ['two routes are two moves', 'B:W14,15,22,23:B10', ['10x17x26', '10x19x26']],
    ['a blocked side has none', 'W:W29:B22,25', []],
  ])('%s', (_, fen, moves) => {
    expect(legalTexts(gameOf(fen))).toEqual(moves);
  });

  it('under the house rule adds the steps, but no half of a jump', () => {
    expect(legalTexts(gameOf('B:W14,22:B9', '', 'optional'))).toEqual(['9-13', '9x18x25']);
  });
});

describe('squares', () => {
  it('are named from the side at the bottom', () => {
    expect([4, 1, 29].map((square) => squareName(square, 'black'))).toEqual(['a1', 'g1', 'h8']);
    expect(squareName(29, 'white')).toBe('a1');
  });

  it.each(['black', 'white'])('lead back from their cells with %s at the bottom', (bottom) => {
    expect(SQUARES.map((square) => squareAt(cellOf(square, bottom), bottom))).toEqual(SQUARES);
    expect(squareAt({ row: 0, column: 0 }, bottom)).toBeNull();
    expect(squareAt({ row: 8, column: 1 }, bottom)).toBeNull();
  });
});
