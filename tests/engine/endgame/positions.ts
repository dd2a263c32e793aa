import fc from 'fast-check';
import { BOTTOM_ROW, TOP_ROW } from '@/engine/rules/bitboard';
import { BOARD_SIZE, writeBoard } from '@/engine/rules/generator';

export function boardOf(position) {
  const board = new Int32Array(BOARD_SIZE);
  writeBoard(board, 0, position);
  return board;
}

/** Any legal setup in which both sides have a piece. */
export function endings(fewest, most) {
  const piece = fc.record({ bit: fc.nat(31), black: fc.boolean(), king: fc.boolean() });
  const pieces = fc.uniqueArray(piece, {
    minLength: fewest,
    maxLength: most,
    selector: ({ bit }) => bit,
  });
  return fc
    .tuple(fc.noBias(pieces), fc.constantFrom('black', 'white'))
    .map(([pieces, turn]) => {
      const setup = { black: 0, white: 0, kings: 0, turn };
      for (const { bit, black, king } of pieces) {
        setup[black ? 'black' : 'white'] |= 1 << bit;
        if (king || (1 << bit) & (black ? BOTTOM_ROW : TOP_ROW)) setup.kings |= 1 << bit;
      }
      return setup;
    })
    .filter(({ black, white }) => black !== 0 && white !== 0);
}
