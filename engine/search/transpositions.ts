/*
 * What earlier searches found, by position. An entry is two integers: a 32-bit check of the board,
 * and a word that holds
 *
 *   bits 0–1 bound | 2–3 age | 4–9 best move's number | 10–15 depth | 16–31 score
 *
 * Entries come in pairs: the first keeps the deepest recent result, the second the latest.
 */
import { BLACK, KINGS, TURN, WHITE } from '../rules/generator';

export const AT_LEAST = 1;
export const AT_MOST = 2;
export const EXACT = AT_LEAST | AT_MOST;

/** No stored word is zero, because each has a bound. */
export const MISSING = 0;
export const NO_MOVE = 63;
export const MAX_DEPTH = 63;

const PAIR_BYTES = 16;
const PAIR_SIZE = 4;
const AGE_MASK = 0b1100;
const AGE_STEP = 0b0100;

export function boundOf(entry: number): number {
  return entry & EXACT;
}

export function moveNumberOf(entry: number): number {
  return (entry >> 4) & 63;
}

export function depthOf(entry: number): number {
  return (entry >> 10) & 63;
}

export function scoreOf(entry: number): number {
  return entry >> 16;
}

export function makeEntry(score: number, bound: number, depth: number, moveNumber: number): number {
  return (score << 16) | (depth << 10) | (Math.min(moveNumber, NO_MOVE) << 4) | bound;
}

export class Transpositions {
  private readonly slots: Int32Array;
  /** How many bits of a hash are not needed to pick a pair. */
  private readonly spareBits: number;
  private age = 0;

  /** The size is rounded down to a power of two. */
  constructor(bytes: number) {
    this.spareBits = Math.clz32(bytes / PAIR_BYTES) + 1;
    this.slots = new Int32Array(PAIR_SIZE << (32 - this.spareBits));
  }

  clear(): void {
    this.slots.fill(0);
    this.age = 0;
  }

  /** Lets the entries so far be replaced by shallower ones. */
  growOlder(): void {
    this.age = (this.age + AGE_STEP) & AGE_MASK;
  }

  find(boards: Int32Array, at: number): number {
    const { slots } = this;
    const pair = pairOf(boards, at, this.spareBits);
    const check = checkOf(boards, at);
    if (slots[pair] === check) return slots[pair + 1];
    return slots[pair + 2] === check ? slots[pair + 3] : MISSING;
  }

  store(boards: Int32Array, at: number, entry: number): void {
    const { slots, age } = this;
    const pair = pairOf(boards, at, this.spareBits);
    const check = checkOf(boards, at);
    const first = slots[pair + 1];
    const keepFirst =
      slots[pair] !== check && (first & AGE_MASK) === age && depthOf(first) > depthOf(entry);
    const slot = keepFirst ? pair + 2 : pair;
    slots[slot] = check;
    slots[slot + 1] = entry | age;
  }
}

// A board is so small that hashing it afresh is as quick as updating a key move by move.
function pairOf(boards: Int32Array, at: number, spareBits: number): number {
  const hash =
    Math.imul(boards[at + BLACK], 0x2c1b3c6d) ^
    Math.imul(boards[at + WHITE] ^ (boards[at + WHITE] >>> 15), 0x297a2d39) ^
    Math.imul(boards[at + KINGS] ^ (boards[at + KINGS] >>> 13), 0x1b873593);
  return ((hash >>> spareBits) ^ boards[at + TURN]) * PAIR_SIZE;
}

function checkOf(boards: Int32Array, at: number): number {
  const black = Math.imul(boards[at + BLACK], 0x3d4d51cb);
  const both = Math.imul(black ^ (black >>> 15) ^ boards[at + WHITE], 0x27d4eb2f);
  return both ^ (both >>> 14) ^ (Math.imul(boards[at + KINGS], 0x165667b1) + boards[at + TURN]);
}
