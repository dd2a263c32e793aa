/*
 * Numbers the positions of an ending. The board is first turned so that the mover plays down it,
 * as Black does. Its pieces then fall into four groups, and each group's squares are ranked among
 * all sets of that many squares. An index combines the four ranks like the digits of a number.
 *
 * Groups are ranked independently, so some indices put two pieces on one square. Such gaps cost
 * nothing once the table is packed, and they keep the probe down to a few additions.
 */
import { lowestBit } from '../rules/bitboard';
import { BLACK, KINGS, TURN } from '../rules/generator';

export const MAX_TABLE_PIECES = 5;

export const OWN_MEN = 0;
export const OWN_KINGS = 1;
export const ENEMY_MEN = 2;
export const ENEMY_KINGS = 3;
export const GROUPS = 4;

/** The number of pieces in each group. Each side has at least one. */
export type Material = readonly number[];

/** The groups, from the one whose rank changes slowest along the index to the fastest. */
export type GroupOrder = readonly number[];

/** A group holds from 0 to 4 pieces, so a material's key is a number in base 5. */
const KEY_BASE = MAX_TABLE_PIECES;
export const MATERIAL_KEYS = KEY_BASE ** GROUPS;

/** A man never stands on the row that crowns it. */
const ROW = 4;
const SQUARES_OPEN_TO = [32 - ROW, 32, 32 - ROW, 32];

function choose(from: number, count: number): number {
  return count === 0 ? 1 : (choose(from - 1, count - 1) * from) / count;
}

/** `choose(square, count)` at `count * 32 + square`: the terms of a set's rank. */
const RANK_TERMS = Int32Array.from({ length: KEY_BASE * 32 }, (_, slot) =>
  choose(slot & 31, slot >> 5),
);

export function keyOf(material: Material): number {
  return material.reduce((key, count) => key * KEY_BASE + count, 0);
}

export function piecesIn(material: Material): number {
  return material.reduce((sum, count) => sum + count);
}

/** Every material of up to `pieces` pieces, each after all that a jump or a crowning leads to. */
export function materialsUpTo(pieces: number): Material[] {
  const men = (material: Material): number => material[OWN_MEN] + material[ENEMY_MEN];
  return Array.from({ length: MATERIAL_KEYS }, (_, key) =>
    [...key.toString(KEY_BASE).padStart(GROUPS, '0')].map(Number),
  )
    .filter(([ownMen, ownKings, enemyMen, enemyKings]) => {
      return ownMen + ownKings > 0 && enemyMen + enemyKings > 0;
    })
    .filter((material) => piecesIn(material) <= pieces)
    .sort((a, b) => piecesIn(a) - piecesIn(b) || men(a) - men(b));
}

/** How many ranks a group has. */
export function ranksOf(material: Material, group: number): number {
  return choose(SQUARES_OPEN_TO[group], material[group]);
}

export function sizeOf(material: Material): number {
  return material.reduce((size, _, group) => size * ranksOf(material, group), 1);
}

/** What one step in each group's rank adds to the index. */
export function stridesOf(material: Material, order: GroupOrder): Int32Array {
  const strides = new Int32Array(GROUPS);
  let stride = 1;
  for (const group of [...order].reverse()) {
    strides[group] = stride;
    stride *= ranksOf(material, group);
  }
  return strides;
}

/** The bitboards of a group, by rank. Ranks follow the bitboards' order as unsigned numbers. */
export function setsOf(material: Material, group: number): Int32Array {
  const setsBelow = (limit: number, count: number): number[] =>
    count === 0
      ? [0]
      : Array.from({ length: limit }, (_, top) =>
          setsBelow(top, count - 1).map((rest) => rest | (1 << top)),
        ).flat();
  const shift = group === ENEMY_MEN ? ROW : 0;
  return Int32Array.from(setsBelow(SQUARES_OPEN_TO[group], material[group]), (set) => set << shift);
}

/** Writes the four ranks of the board at `at` into `ranks`, and returns its material's key. */
export function rankGroups(boards: Int32Array, at: number, ranks: Int32Array): number {
  const turn = boards[at + TURN];
  let own = boards[at + turn];
  let enemy = boards[at + (turn ^ 1)];
  let kings = boards[at + KINGS];
  if (turn !== BLACK) {
    own = turnRound(own);
    enemy = turnRound(enemy);
    kings = turnRound(kings);
  }
  let key = rankSet(own & ~kings, ranks, OWN_MEN);
  key = key * KEY_BASE + rankSet(own & kings, ranks, OWN_KINGS);
  key = key * KEY_BASE + rankSet((enemy & ~kings) >>> ROW, ranks, ENEMY_MEN);
  return key * KEY_BASE + rankSet(enemy & kings, ranks, ENEMY_KINGS);
}

export function indexOf(ranks: Int32Array, strides: Int32Array): number {
  return (
    (Math.imul(ranks[0], strides[0]) +
      Math.imul(ranks[1], strides[1]) +
      Math.imul(ranks[2], strides[2]) +
      Math.imul(ranks[3], strides[3])) |
    0
  );
}

/** Stores the set's rank and returns how many squares it has. */
function rankSet(set: number, ranks: Int32Array, group: number): number {
  let count = 0;
  let rank = 0;
  for (let rest = set; rest !== 0; rest &= rest - 1) {
    rank += RANK_TERMS[++count * 32 + lowestBit(rest)];
  }
  ranks[group] = rank;
  return count;
}

function turnRound(bits: number): number {
  const pairs = ((bits >>> 1) & 0x55555555) | ((bits & 0x55555555) << 1);
  const rows = ((pairs >>> 2) & 0x33333333) | ((pairs & 0x33333333) << 2);
  const bytes = ((rows >>> 4) & 0x0f0f0f0f) | ((rows & 0x0f0f0f0f) << 4);
  return (bytes << 24) | ((bytes & 0xff00) << 8) | ((bytes >>> 8) & 0xff00) | (bytes >>> 24);
}
