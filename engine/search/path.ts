import { type Game, QUIET_PLY_LIMIT } from '../game/game';
import {
  BLACK,
  BOARD_SIZE,
  canStep,
  jumpersOf,
  KINGS,
  makeMove,
  MAX_MOVES,
  MOVE_SIZE,
  originOf,
  TURN,
  WHITE,
  writeBoard,
} from '../rules/generator';
import { MAX_PLY } from './score';

/** Room before the root for the part of the game that could still repeat. */
const ROOT = QUIET_PLY_LIMIT;
const SHORTEST_CYCLE = 4;

/** Where the board `ply` plies below the root starts in `Path.boards`. */
export function boardAt(ply: number): number {
  return (ROOT + ply) * BOARD_SIZE;
}

/** Where the moves of that board start in `Path.moves`. */
export function movesAt(ply: number): number {
  return ply * MAX_MOVES * MOVE_SIZE;
}

/** The boards from the game's last capture or man's move, through the root, to the current node. */
export class Path {
  readonly boards = new Int32Array(boardAt(MAX_PLY + 1));
  readonly moves = new Int32Array(movesAt(MAX_PLY + 1));
  /** The 40-move count at each ply. */
  private readonly quietPlies = new Int32Array(MAX_PLY + 1);
  private repeatsToDraw = 2;

  /** With `shunRepeats`, a first return to a position of the game counts as a draw already. */
  start(game: Game, shunRepeats: boolean): void {
    this.repeatsToDraw = shunRepeats ? 1 : 2;
    this.quietPlies[0] = Math.min(game.quietPlies, ROOT);
    let moment: Game | undefined = game;
    for (let ply = 0; moment && ply >= -this.quietPlies[0]; ply--) {
      writeBoard(this.boards, boardAt(ply), moment.position);
      moment = moment.last?.before;
    }
  }

  /** Plays the move in slot `move` on the board at `ply`, which gives the board at `ply + 1`. */
  play(ply: number, move: number): void {
    const { boards, moves, quietPlies } = this;
    const at = boardAt(ply);
    const quiet =
      moves[move + 1] === 0 && ((boards[at + KINGS] >> originOf(moves[move])) & 1) !== 0;
    quietPlies[ply + 1] = quiet ? quietPlies[ply] + 1 : 0;
    makeMove(boards, at, moves, move);
  }

  /** A side with no move has lost, even on the move that would have drawn. */
  isDrawn(ply: number): boolean {
    const quietPlies = this.quietPlies[ply];
    if (quietPlies < QUIET_PLY_LIMIT) return quietPlies >= SHORTEST_CYCLE && this.isRepetition(ply);
    const { boards } = this;
    const at = boardAt(ply);
    return canStep(boards, at) || jumpersOf(boards, at, boards[at + TURN]) !== 0;
  }

  /** Whether the 40-move rule could end the game within so many plies of the board at `ply`. */
  mayReachLimit(ply: number, plies: number): boolean {
    return this.quietPlies[ply] + plies >= QUIET_PLY_LIMIT;
  }

  /** A line that comes round once inside the search can come round again, so once is enough. */
  private isRepetition(ply: number): boolean {
    const { boards } = this;
    const at = boardAt(ply);
    const oldest = Math.max(ply - this.quietPlies[ply], -ROOT);
    let repeats = 0;
    for (let earlier = ply - SHORTEST_CYCLE; earlier >= oldest; earlier -= 2) {
      const then = boardAt(earlier);
      if (
        boards[then + BLACK] === boards[at + BLACK] &&
        boards[then + WHITE] === boards[at + WHITE] &&
        boards[then + KINGS] === boards[at + KINGS] &&
        (earlier > 0 || ++repeats === this.repeatsToDraw)
      ) {
        return true;
      }
    }
    return false;
  }
}
