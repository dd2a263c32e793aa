import {
  BOARD_SIZE,
  generateMoves,
  makeMove,
  MAX_MOVES,
  MOVE_SIZE,
  writeBoard,
} from '../../engine/rules/generator';
import type { Position } from '../../engine/rules/position';

export const MAX_PERFT_DEPTH = 64;

const boards = new Int32Array((MAX_PERFT_DEPTH + 1) * BOARD_SIZE);
const moves = new Int32Array(MAX_PERFT_DEPTH * MAX_MOVES * MOVE_SIZE);

/** Counts the lines of `depth` plies, with jumping compulsory. */
export function perft(position: Position, depth: number): number {
  writeBoard(boards, 0, position);
  return depth === 0 ? 1 : countLeaves(0, 0, depth);
}

function countLeaves(at: number, start: number, depth: number): number {
  const end = generateMoves(boards, at, moves, start, true);
  if (depth === 1) return (end - start) / MOVE_SIZE;
  let leaves = 0;
  for (let move = start; move < end; move += MOVE_SIZE) {
    makeMove(boards, at, moves, move);
    leaves += countLeaves(at + BOARD_SIZE, end, depth - 1);
  }
  return leaves;
}
