/*
 * A bitboard is a signed 32-bit integer in which bit n stands for square n + 1.
 *
 *        Black's back row
 *      .  0  .  1  .  2  .  3     Black moves down, to higher bits.
 *      4  .  5  .  6  .  7  .
 *      .  8  .  9  . 10  . 11     A step is a shift by 3, 4 or 5, by direction and
 *     12  . 13  . 14  . 15  .     by whether the row starts on a light square.
 *      . 16  . 17  . 18  . 19
 *     20  . 21  . 22  . 23  .     Reversing the 32 bits turns the board round.
 *      . 24  . 25  . 26  . 27
 *     28  . 29  . 30  . 31  .     White moves up, to lower bits.
 *        White's back row
 */
import type { Square } from './squares';

export type Bitboard = number;

export const TOP_ROW: Bitboard = 0x0000000f;
export const BOTTOM_ROW: Bitboard = 0xf0000000 | 0;

const EVEN_ROWS = 0x0f0f0f0f;
const ODD_ROWS = 0xf0f0f0f0 | 0;
const EVEN_ROWS_OFF_RIGHT_EDGE = 0x07070707;
const ODD_ROWS_OFF_LEFT_EDGE = 0xe0e0e0e0 | 0;

export function downLeft(bits: Bitboard): Bitboard {
  return ((bits & EVEN_ROWS) << 4) | ((bits & ODD_ROWS_OFF_LEFT_EDGE) << 3);
}

export function downRight(bits: Bitboard): Bitboard {
  return ((bits & EVEN_ROWS_OFF_RIGHT_EDGE) << 5) | ((bits & ODD_ROWS) << 4);
}

export function upLeft(bits: Bitboard): Bitboard {
  return ((bits & EVEN_ROWS) >>> 4) | ((bits & ODD_ROWS_OFF_LEFT_EDGE) >>> 5);
}

export function upRight(bits: Bitboard): Bitboard {
  return ((bits & EVEN_ROWS_OFF_RIGHT_EDGE) >>> 3) | ((bits & ODD_ROWS) >>> 4);
}

export function bitOf(square: Square): Bitboard {
  return 1 << (square - 1);
}

/** The index of the lowest set bit of a bitboard that is not empty. */
export function lowestBit(bits: Bitboard): number {
  return 31 - Math.clz32(bits & -bits);
}

export function countBits(bits: Bitboard): number {
  const pairs = (bits - ((bits >>> 1) & 0x55555555)) | 0;
  const nibbles = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((nibbles + (nibbles >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

export function squaresIn(bits: Bitboard): Square[] {
  const squares: Square[] = [];
  for (let rest = bits; rest !== 0; rest &= rest - 1) squares.push(lowestBit(rest) + 1);
  return squares;
}
