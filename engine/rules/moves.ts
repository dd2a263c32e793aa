import { bitOf, BOTTOM_ROW, countBits, TOP_ROW } from './bitboard';
import {
  BOARD_SIZE,
  destinationOf,
  generateMoves,
  hopsOf,
  MAX_MOVES,
  MOVE_SIZE,
  originOf,
  writeBoard,
} from './generator';
import type { Position } from './position';
import { opponentOf, type Square } from './squares';

/** `optional` is the house rule: starting a jump is a choice, finishing it is not. */
export type JumpRule = 'compulsory' | 'optional';

export interface Move {
  /** The origin, then every landing. */
  readonly path: readonly Square[];
  /** The squares jumped, in order; empty for a step. */
  readonly captures: readonly Square[];
  readonly crowns: boolean;
}

const board = new Int32Array(BOARD_SIZE);
const generated = new Int32Array(MAX_MOVES * MOVE_SIZE);

export function legalMoves(position: Position, rule: JumpRule = 'compulsory'): Move[] {
  writeBoard(board, 0, position);
  const end = generateMoves(board, 0, generated, 0, rule === 'compulsory');
  const moves: Move[] = [];
  for (let slot = 0; slot < end; slot += MOVE_SIZE) {
    moves.push(decodeMove(position, generated[slot], generated[slot + 1]));
  }
  return moves;
}

/** Turns the generator's two slots into a move with its whole path. */
export function decodeMove(position: Position, word: number, taken: number): Move {
  const from = originOf(word) + 1;
  const to = destinationOf(word) + 1;
  const hops = hopsOf(word, countBits(taken));
  return {
    path: taken === 0 ? [from, to] : [from, ...hops.map(({ landing }) => landing + 1)],
    captures: hops.map(({ over }) => over + 1),
    crowns: (position.kings & bitOf(from)) === 0 && (bitOf(to) & (TOP_ROW | BOTTOM_ROW)) !== 0,
  };
}

export function startOf(move: Move): Square {
  return move.path[0];
}

export function endOf(move: Move): Square {
  return move.path[move.path.length - 1];
}

export function isJump(move: Move): boolean {
  return move.captures.length > 0;
}

export function hasPath(move: Move, path: readonly Square[]): boolean {
  return move.path.length === path.length && move.path.every((square, hop) => square === path[hop]);
}

export function sameMove(a: Move, b: Move): boolean {
  return hasPath(a, b.path);
}

/** The position after a move, which must be legal in `position`. */
export function applyMove(position: Position, move: Move): Position {
  const from = bitOf(startOf(move));
  const to = bitOf(endOf(move));
  const removed = move.captures.reduce((bits, square) => bits | bitOf(square), from);
  const endsAsKing = move.crowns || (position.kings & from) !== 0;
  return {
    black: (position.black & ~removed) | (position.turn === 'black' ? to : 0),
    white: (position.white & ~removed) | (position.turn === 'white' ? to : 0),
    kings: (position.kings & ~removed) | (endsAsKing ? to : 0),
    turn: opponentOf(position.turn),
  };
}
