import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { DRAW, ENDGAME_FILES, LOSS, parseEndgameTables, WIN } from '@/engine/endgame/tables';
import { countBits } from '@/engine/rules/bitboard';
import { applyMove, legalMoves } from '@/engine/rules/moves';
import { NAMED_ENDINGS, ONLY_MOVES } from '@/tools/endgames/reference';
import { readData } from '@/tools/shared/data-files';
import { loadTables } from '@/tools/shared/node-tables';
import { boardOf, endings } from './positions';
import { positionOf } from '../notation/samples';

const tables = await loadTables();
const resultOf = (position) => tables.result(boardOf(position), 0);
const pliesOf = (position) => tables.plies(boardOf(position), 0);
const next = (position) => legalMoves(position).map((move) => applyMove(position, move));
const piecesOf = ({ black, white }) => countBits(black | white);
const KNOWN = [...NAMED_ENDINGS, ...ONLY_MOVES];

describe('results', () => {
  it('agree with every reference ending', () => {
    expect(KNOWN.map(({ position }) => resultOf(position))).toEqual(
      KNOWN.map(({ pliesToWin }) => (pliesToWin === null ? DRAW : WIN)),
    );
  });

  it('are those of the best move', () => {
    fc.assert(
      fc.property(endings(2, 5), (position) => {
        const best = Math.max(LOSS, ...next(position).map((after) => 0 - resultOf(after)));
        expect(resultOf(position)).toBe(best);
      }),
      { seed: 1, numRuns: 5000 },
    );
  });

  it.each([
    ['a blocked side', 'W:W29:B22,25', LOSS, 0],
    ['a blocked side among five pieces', 'W:W29:B1,2,22,25', LOSS, 0],
    ['a side with no pieces', 'W:W:B1,2,3,4,5', LOSS, 0],
    ['a side with no opponent', 'B:W:B1,2,3,4,5', WIN, 1],
    ['a jump that takes four', 'B:W14,15,22,23:BK10', WIN, 1],
    ['the longest win with one man against two kings', 'B:WK10,K30:BK3,5,K29', WIN, 147],
    ['two kings against one', 'W:WK29,K30:BK1', WIN, 33],
  ])('cover %s', (_, fen, result, plies) => {
    expect([resultOf(positionOf(fen)), pliesOf(positionOf(fen))]).toEqual([result, plies]);
  });

  it('are read at any offset, without a change to the boards around it', () => {
    const boards = Int32Array.of(7, 7, 7, 7, ...boardOf(positionOf('B:W14,22:B9,K1')), 7, 7, 7, 7);
    const before = boards.slice();
    expect([tables.result(boards, 4), tables.plies(boards, 4)]).toEqual([WIN, 1]);
    expect(boards).toEqual(before);
  });
});

describe('distances', () => {
  const wins = KNOWN.filter(({ pliesToWin }) => pliesToWin !== null);

  it('equal the reference up to four pieces', () => {
    const exact = wins.filter(({ position }) => piecesOf(position) <= 4);
    expect(exact.map(({ position }) => pliesOf(position))).toEqual(
      exact.map(({ pliesToWin }) => pliesToWin),
    );
  });

  it('give a loser one ply more than its longest defence', () => {
    const losses = endings(2, 4).filter((position) => resultOf(position) === LOSS);
    fc.assert(
      fc.property(losses, (position) => {
        expect(pliesOf(position)).toBe(1 + Math.max(-1, ...next(position).map(pliesOf)));
      }),
      { seed: 2, numRuns: 2000 },
    );
  });

  it('are estimated with five pieces to within a quarter, even in the hardest wins', () => {
    const hard = wins.filter(({ position }) => piecesOf(position) === 5);
    const total = (plies) => hard.reduce((sum, ending) => sum + plies(ending), 0);
    const error = total(({ position, pliesToWin }) => Math.abs(pliesOf(position) - pliesToWin));
    expect(error / total(({ pliesToWin }) => pliesToWin)).toBeLessThan(0.25);
  });
});

describe('bad data', async () => {
  const [results, distances] = await Promise.all(ENDGAME_FILES.map(readData));
  const changed = (bytes, at, value) => bytes.with(at, value);

  it.each([
    ['an empty file', new Uint8Array(), distances, 'truncated', 'endgame-results.bin'],
    ['cut results', results.subarray(0, 100_000), distances, 'truncated', 'endgame-results.bin'],
    ['cut distances', results, distances.subarray(0, -1), 'truncated', 'endgame-distances.bin'],
    ['the files swapped', distances, results, 'wrong-file', 'endgame-results.bin'],
    ['a wrong group order', changed(results, 5, 9), distances, 'damaged', 'group'],
    ['a wrong run', changed(results, 12, results[12] ^ 1), distances, 'damaged', 'length'],
    ['a wrong value', changed(results, -1, 3), distances, 'damaged', 'out of range'],
    ['bytes left over', Buffer.concat([results, Buffer.of(0)]), distances, 'damaged', 'its end'],
  ])('is named: %s', (_, results, distances, kind, words) => {
    expect(parseEndgameTables(results, distances)).toEqual({
      ok: false,
      error: { kind, message: expect.stringContaining(words) },
    });
  });
});
