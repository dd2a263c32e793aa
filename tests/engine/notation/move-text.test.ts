import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { makeMoveText, parseMoveText } from '@/engine/notation/move-text';
import { legalMoves } from '@/engine/rules/moves';
import { anyPosition, positionOf, TWO_ROUTES } from './samples';

function read(text, fen) {
  const parsed = parseMoveText(text, legalMoves(positionOf(fen)));
  return parsed.ok ? makeMoveText(parsed.value) : parsed.error;
}

describe('move text', () => {
  it('takes either sign for a step', () => {
    expect(read('11X15', 'B:W21-32:B1-12')).toBe('11-15');
  });

  it('finds the one route between two end squares', () => {
    expect(read('2-18', 'B:W6,14:B2')).toBe('2x9x18');
  });

  it('names both routes and picks neither', () => {
    expect(read('2x18', TWO_ROUTES)).toEqual({
      kind: 'ambiguous',
      message: '2x18 could be 2x9x18 or 2x11x18',
    });
  });

  it.each([
    ['2x9', 'illegal'],
    ['2-7', 'illegal'],
    ['2', 'not-a-move'],
    ['2x9x', 'not-a-move'],
  ])('refuses %s as %s', (text, kind) => {
    expect(read(text, TWO_ROUTES)).toMatchObject({ kind });
  });

  it('reads back every legal move', () => {
    const property = fc.property(anyPosition, (position) => {
      const legal = legalMoves(position, 'optional');
      for (const move of legal) {
        expect(parseMoveText(makeMoveText(move), legal)).toEqual({ ok: true, value: move });
      }
    });
    fc.assert(property, { seed: 3, numRuns: 200 });
  });
});
