/* The endgame tables in the search's terms. */
import {
  type EndgameTables,
  MAX_EXACT_PIECES,
  MAX_TABLE_PIECES,
  WIN as WON,
  DRAW as DRAWN,
} from '../endgame/tables';
import { type Game, movesIn, playMove } from '../game/game';
import { countBits } from '../rules/bitboard';
import { BLACK, BOARD_SIZE, WHITE, writeBoard } from '../rules/generator';
import type { Move } from '../rules/moves';
import { countAllPieces } from '../rules/position';
import { boardAt, type Path } from './path';
import { DRAW, INFINITE, pliesToEnd, TABLE_WIN, WIN } from './score';

/** More than any estimate of the plies to a five-piece win. */
const LONGEST_WIN = 255;

export function piecesOn(boards: Int32Array, at: number): number {
  return countBits(boards[at + BLACK] | boards[at + WHITE]);
}

/** The score of a board in the tables; outside the window it may be only a bound. */
export function tableScore(
  tables: EndgameTables,
  boards: Int32Array,
  at: number,
  ply: number,
  alpha: number,
  beta: number,
): number {
  const result = tables.result(boards, at);
  if (result === DRAWN) return DRAW;
  // The distance is slow to find, and seldom matters beside the result.
  const atLeast = TABLE_WIN - ply - LONGEST_WIN;
  if (result === WON ? atLeast >= beta : -atLeast <= alpha) return result * atLeast;
  const end = piecesOn(boards, at) <= MAX_EXACT_PIECES ? WIN : TABLE_WIN;
  return result * (end - ply - tables.plies(boards, at));
}

export const UNSETTLED = INFINITE;

/** The score of the path's board at `ply`, or UNSETTLED where searching on would tell more. */
export function settleByTables(
  tables: EndgameTables,
  path: Path,
  ply: number,
  alpha: number,
  beta: number,
): number {
  const { boards } = path;
  const at = boardAt(ply);
  const pieces = piecesOn(boards, at);
  const sameEnding = pieces === piecesOn(boards, boardAt(0));
  // With five pieces the distance is a guess: only a search finds the way to the next capture.
  if (sameEnding && pieces > MAX_EXACT_PIECES) {
    return tables.result(boards, at) === DRAWN ? DRAW : UNSETTLED;
  }
  const score = tableScore(tables, boards, at, ply, alpha, beta);
  if (score === DRAW || pieces > MAX_EXACT_PIECES) return score;
  // The principal line is followed to its end, to be shown. The tables ignore the 40-move rule.
  const mayRunOut = sameEnding && path.mayReachLimit(ply, pliesToEnd(score) - ply);
  return beta - alpha > 1 || mayRunOut ? UNSETTLED : score;
}

const board = new Int32Array(BOARD_SIZE);

function resultOf(tables: EndgameTables, game: Game): number {
  writeBoard(board, 0, game.position);
  return tables.result(board, 0);
}

export function isTableDraw(tables: EndgameTables, game: Game): boolean {
  return countAllPieces(game.position) <= MAX_TABLE_PIECES && resultOf(tables, game) === DRAWN;
}

/** A trap that is a move further off counts this much, as the opponent may steer round it. */
const LATER_TRAP_WEIGHT = 0.2;

/**
 * From 0 to 1, how easily the opponent goes wrong after a move in a drawn ending: the share of
 * replies that lose, and a little for the best trap that can follow each of the others.
 */
export function pitfallsAfter(tables: EndgameTables, game: Game, move: Move, turns = 2): number {
  const after = playMove(game, move);
  if (resultOf(tables, after) !== DRAWN) return 0;
  const risks = movesIn(after).map((reply) => {
    const next = playMove(after, reply);
    if (resultOf(tables, next) === WON) return 1;
    if (turns === 1) return 0;
    return (
      LATER_TRAP_WEIGHT *
      Math.max(...movesIn(next).map((own) => pitfallsAfter(tables, next, own, turns - 1)))
    );
  });
  return risks.reduce((sum, risk) => sum + risk) / risks.length;
}
