/* Optional ways to end a game before the rules do, which save a long match much of its time. */
import { DRAW, type EndgameTables } from '@/engine/endgame/tables';
import { BOARD_SIZE, writeBoard } from '@/engine/rules/generator';
import { countAllPieces, countPieces } from '@/engine/rules/position';
import { opponentOf, type Side } from '@/engine/rules/squares';
import type { Game } from '@/engine/game/game';

export interface Ruling {
  readonly winner: Side | null;
  readonly cause: 'tables' | 'standstill';
}

/** Null while the game should go on. */
export type Adjudicator = (game: Game) => Ruling | null;

/** Gives the tables' result once the game is down to so many pieces. */
export function byTables(tables: EndgameTables, pieces: number): Adjudicator {
  const board = new Int32Array(BOARD_SIZE);
  return ({ position }) => {
    if (countAllPieces(position) > pieces) return null;
    writeBoard(board, 0, position);
    const result = tables.result(board, 0);
    if (result === DRAW) return { winner: null, cause: 'tables' };
    return { winner: result > DRAW ? position.turn : opponentOf(position.turn), cause: 'tables' };
  };
}

/** Gives a draw when the sides have as many pieces and only kings have stepped for so long. */
export function byStandstill(plies: number): Adjudicator {
  return ({ position, quietPlies }) =>
    quietPlies >= plies && countPieces(position, 'black') === countPieces(position, 'white')
      ? { winner: null, cause: 'standstill' }
      : null;
}
