import {
  GROUPS,
  indexOf,
  keyOf,
  type Material,
  MATERIAL_KEYS,
  rankGroups,
} from '@/engine/endgame/indexing';
import { DRAW, LOSS, WIN } from '@/engine/endgame/tables';
import { BLACK, BOARD_SIZE, jumpersOf, TURN, writeBoard } from '@/engine/rules/generator';
import type { Position } from '@/engine/rules/position';
import { Ending } from './ending';

/**
 * A value is one byte: the plies to the end of the game with best play, so that the mover wins
 * when it is odd and loses when it is even, or one of these two marks.
 */
export const DRAWN = 254;
export const NO_POSITION = 255;

export function isWon(value: number): boolean {
  return value < DRAWN && value % 2 === 1;
}

export function isLost(value: number): boolean {
  return value < DRAWN && value % 2 === 0;
}

export function resultOf(value: number): number {
  if (value === DRAWN) return DRAW;
  return isWon(value) ? WIN : LOSS;
}

export interface SolvedEnding {
  readonly ending: Ending;
  readonly values: Uint8Array;
}

/** Visits the positions in which the mover has no jump: the only ones that the files hold. */
export function forEachQuietPosition(
  { ending, values }: SolvedEnding,
  visit: (value: number, index: number, board: Int32Array) => void,
): void {
  const board = new Int32Array(BOARD_SIZE);
  for (let index = 0; index < ending.size; index++) {
    if (ending.place(index, board) && jumpersOf(board, 0, BLACK) === 0) {
      visit(values[index], index, board);
    }
  }
}

/** The generator's full, unpacked values. */
export class Solution {
  private readonly byKey = new Array<SolvedEnding | null>(MATERIAL_KEYS).fill(null);
  private readonly ranks = new Int32Array(GROUPS);

  add(material: Material, values: Uint8Array): void {
    this.byKey[keyOf(material)] = { ending: new Ending(material), values };
  }

  has(material: Material): boolean {
    return this.byKey[keyOf(material)] !== null;
  }

  of(material: Material): SolvedEnding {
    return this.byKey[keyOf(material)]!;
  }

  lookUp(position: Position): number {
    const board = new Int32Array(BOARD_SIZE);
    writeBoard(board, 0, position);
    return this.valueAt(board, 0);
  }

  valueAt(boards: Int32Array, at: number): number {
    if (boards[at + boards[at + TURN]] === 0) return 0;
    const { ending, values } = this.byKey[rankGroups(boards, at, this.ranks)]!;
    return values[indexOf(this.ranks, ending.strides)];
  }
}
