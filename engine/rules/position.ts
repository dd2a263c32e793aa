import { type Bitboard, bitOf, countBits } from './bitboard';
import type { Side, Square } from './squares';

export interface Position {
  readonly black: Bitboard;
  readonly white: Bitboard;
  /** The kings of both sides. */
  readonly kings: Bitboard;
  readonly turn: Side;
}

export interface Piece {
  readonly side: Side;
  readonly king: boolean;
}

export const PIECES_A_SIDE = 12;

export const START_POSITION: Position = {
  black: 0x00000fff,
  white: 0xfff00000 | 0,
  kings: 0,
  turn: 'black',
};

export function pieceAt(position: Position, square: Square): Piece | null {
  const bit = bitOf(square);
  if (((position.black | position.white) & bit) === 0) return null;
  return { side: position.black & bit ? 'black' : 'white', king: (position.kings & bit) !== 0 };
}

export function countPieces(position: Position, side: Side): number {
  return countBits(position[side]);
}

export function countAllPieces({ black, white }: Position): number {
  return countBits(black | white);
}

export function samePosition(a: Position, b: Position): boolean {
  return a.black === b.black && a.white === b.white && a.kings === b.kings && a.turn === b.turn;
}
