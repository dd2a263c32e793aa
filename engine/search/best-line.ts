import { type Game, movesIn, playMove } from '../game/game';
import type { Move } from '../rules/moves';
import { MAX_PLY } from './score';

const ROW = MAX_PLY + 1;

/** The best line found from each ply, as the moves' numbers in the generator's order. */
export class BestLines {
  private readonly numbers = new Uint8Array(ROW * ROW);
  private readonly lengths = new Uint8Array(ROW);

  clear(ply: number): void {
    this.lengths[ply] = 0;
  }

  /** Makes the line from `ply` this move followed by the line from the next ply. */
  extend(ply: number, moveNumber: number): void {
    const { numbers, lengths } = this;
    const row = ply * ROW;
    numbers[row] = moveNumber;
    for (let step = 0; step < lengths[ply + 1]; step++) {
      numbers[row + 1 + step] = numbers[row + ROW + step];
    }
    lengths[ply] = lengths[ply + 1] + 1;
  }

  /** The line from the root, which is `game`. */
  read(game: Game): Move[] {
    let moment = game;
    return Array.from(this.numbers.subarray(0, this.lengths[0]), (moveNumber) => {
      const move = movesIn(moment)[moveNumber];
      moment = playMove(moment, move);
      return move;
    });
  }
}
