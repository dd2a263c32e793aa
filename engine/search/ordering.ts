import { countBits } from '../rules/bitboard';
import { MAX_MOVES, MOVE_SIZE } from '../rules/generator';
import { MAX_PLY } from './score';

/** A move word's origin and destination. */
const SQUARES_MASK = 1023;
const HISTORY_LIMIT_BITS = 14;

const REMEMBERED_RANK = 1 << 28;
const JUMP_RANK = 1 << 20;
const KILLER_RANK = 1 << 13;
const TRIED = -(1 << 28);

/**
 * Hands out moves, likeliest first: the one that the transposition table remembers, the longest
 * jumps, then steps by how often they have refuted other moves. The moves stay where they were
 * generated, so that a move's number is the same on every visit.
 */
export class MoveOrder {
  private readonly ranks = new Int32Array((MAX_PLY + 1) * MAX_MOVES);
  /** By side, origin and destination. */
  private readonly history = new Int32Array(2 * (SQUARES_MASK + 1));
  /** The step that last caused a cut-off at each ply. */
  private readonly killers = new Int32Array(MAX_PLY + 1);

  clear(): void {
    this.history.fill(0);
    this.killers.fill(0);
  }

  rank(
    moves: Int32Array,
    start: number,
    end: number,
    turn: number,
    ply: number,
    first: number,
  ): void {
    const { ranks, history } = this;
    const killer = this.killers[ply];
    for (let move = start; move < end; move += MOVE_SIZE) {
      const word = moves[move];
      const taken = moves[move + 1];
      let rank = history[historySlot(turn, word)];
      if (taken !== 0) rank += countBits(taken) * JUMP_RANK;
      else if (word === killer) rank += KILLER_RANK;
      ranks[move >> 1] = move === first ? REMEMBERED_RANK : rank;
    }
  }

  /** The slot of the best ranked move that has not been handed out. */
  next(start: number, end: number): number {
    const { ranks } = this;
    let best = start >> 1;
    let bestRank = ranks[best];
    for (let index = best + 1; index < end >> 1; index++) {
      if (ranks[index] > bestRank) {
        best = index;
        bestRank = ranks[index];
      }
    }
    ranks[best] = TRIED;
    return best << 1;
  }

  /** Credits the move that caused a cut-off, and debits those that were tried before it. */
  reward(
    moves: Int32Array,
    start: number,
    end: number,
    turn: number,
    ply: number,
    best: number,
    depth: number,
  ): void {
    const bonus = Math.min(depth * 96, 1500);
    this.killers[ply] = moves[best];
    for (let move = start; move < end; move += MOVE_SIZE) {
      if (this.ranks[move >> 1] !== TRIED) continue;
      const slot = historySlot(turn, moves[move]);
      const old = this.history[slot];
      // Taking off a share of the old value keeps the history bounded and recent.
      this.history[slot] =
        old + (move === best ? bonus : -bonus) - ((old * bonus) >> HISTORY_LIMIT_BITS);
    }
  }
}

function historySlot(turn: number, word: number): number {
  return ((word & SQUARES_MASK) << 1) | turn;
}
