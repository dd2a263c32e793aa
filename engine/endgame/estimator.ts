/*
 * Exact five-piece distances would take many megabytes, so they are estimated: a base
 * plus a weight for each of the ten triples that five pieces form. The weights are
 * fitted to the generator's exact distances.
 */
import { lowestBit } from '../rules/bitboard';
import { BLACK, KINGS, TURN } from '../rules/generator';
import { GROUPS, keyOf, type Material, MAX_TABLE_PIECES, OWN_KINGS, OWN_MEN } from './indexing';

/** A piece's code is its group times 32, plus its square as the mover sees the board. */
const CODES = GROUPS * 32;
const PAIRS_BELOW = Int32Array.from({ length: CODES }, (_, code) => (code * (code - 1)) / 2);
const TRIPLES_BELOW = PAIRS_BELOW.map((pairs, code) => (pairs * (code - 2)) / 3);

export const TRIPLES_A_POSITION = 10;
export const WEIGHTS_A_SET = (CODES * (CODES - 1) * (CODES - 2)) / 6;

/**
 * Materials of one family share their weights. Two pieces against three is where the long and
 * subtle losses are, so each of those materials is a family to itself.
 */
export function familyOf(material: Material): string {
  const own = material[OWN_MEN] + material[OWN_KINGS];
  return own === 2 ? `material ${keyOf(material)}` : `${own} to move`;
}

/** Writes the codes of the five pieces on the board at `at`, in rising order. */
export function encodePieces(boards: Int32Array, at: number, codes: Uint8Array): void {
  const turn = boards[at + TURN];
  const kings = boards[at + KINGS];
  let count = 0;
  for (let group = 0; group < GROUPS; group++) {
    let rest = boards[at + (turn ^ (group >> 1))] & (group & 1 ? kings : ~kings);
    while (rest !== 0) {
      const square = turn === BLACK ? lowestBit(rest) : Math.clz32(rest);
      rest ^= 1 << (turn === BLACK ? square : 31 - square);
      codes[count++] = group * 32 + square;
    }
  }
}

/** Writes the weight slots of the ten triples among the five codes from `start`. */
export function listTriples(codes: Uint8Array, start: number, triples: Int32Array): void {
  let count = 0;
  for (let third = start + 2; third < start + MAX_TABLE_PIECES; third++) {
    for (let second = start + 1; second < third; second++) {
      const rank = TRIPLES_BELOW[codes[third]] + PAIRS_BELOW[codes[second]];
      for (let first = start; first < second; first++) triples[count++] = rank + codes[first];
    }
  }
}

const codes = new Uint8Array(MAX_TABLE_PIECES);
const triples = new Int32Array(TRIPLES_A_POSITION);

export interface Estimator {
  readonly base: number;
  readonly weights: Int8Array;
}

/** About how many more moves the mover of a lost five-piece board can make. */
export function estimateMoves(estimator: Estimator, boards: Int32Array, at: number): number {
  encodePieces(boards, at, codes);
  listTriples(codes, 0, triples);
  let moves = estimator.base;
  for (let triple = 0; triple < TRIPLES_A_POSITION; triple++) {
    moves += estimator.weights[triples[triple]];
  }
  return moves;
}
