/*
 * Retrograde analysis. A step that does not crown leads from a material to the same pieces with
 * the other side to move, so those two are solved together. Every other move is an exit to a
 * material that is already solved.
 *
 * One pass forwards values the exits and counts the steps. Then, for 0, 1, 2… plies, every
 * position that ends in that many passes its value back along the steps that lead to it.
 */
import { GROUPS, indexOf, keyOf, type Material, rankGroups } from '@/engine/endgame/indexing';
import { BOTTOM_ROW, downLeft, downRight, upLeft, upRight } from '@/engine/rules/bitboard';
import {
  BLACK,
  BOARD_SIZE,
  destinationOf,
  generateMoves,
  KINGS,
  makeMove,
  MAX_MOVES,
  MOVE_SIZE,
  originOf,
  TURN,
  WHITE,
} from '@/engine/rules/generator';
import { Ending, turned } from './ending';
import { DRAWN, isLost, NO_POSITION, type Solution } from './solution';

/** One side to move, while it is being solved. */
interface Half {
  readonly ending: Ending;
  /** DRAWN until something better is known. A win by an exit may yet be shortened. */
  readonly values: Buffer;
  /** Steps not yet known to lose; 0 where the mover must jump, so no step starts there. */
  readonly openSteps: Uint8Array;
  /** How long the best exit holds out: DRAWN if one draws. */
  readonly exitPlies: Uint8Array;
}

const boards = new Int32Array(2 * BOARD_SIZE);
const moves = new Int32Array(MAX_MOVES * MOVE_SIZE);
const ranks = new Int32Array(GROUPS);

/** Adds a material and its turned twin to `solution`, which must hold all their exits. */
export function solveEnding(material: Material, solution: Solution): void {
  const symmetric = keyOf(material) === keyOf(turned(material));
  const halves = (symmetric ? [material] : [material, turned(material)]).map((each) =>
    valueExits(new Ending(each), solution),
  );
  for (let plies = 0; plies < DRAWN; plies++) {
    halves.forEach((half, side) => passBack(half, halves[halves.length - 1 - side], plies));
  }
  for (const { ending, values } of halves) solution.add(ending.material, values);
}

function valueExits(ending: Ending, solution: Solution): Half {
  const half: Half = {
    ending,
    values: Buffer.alloc(ending.size, NO_POSITION),
    openSteps: new Uint8Array(ending.size),
    exitPlies: new Uint8Array(ending.size),
  };
  for (let index = 0; index < ending.size; index++) {
    if (ending.place(index, boards)) valueExitsAt(half, index, solution);
  }
  return half;
}

function valueExitsAt(half: Half, index: number, solution: Solution): void {
  const end = generateMoves(boards, 0, moves, 0, true);
  let steps = 0;
  let quickestWin = DRAWN;
  let longestLoss = 0;
  for (let move = 0; move < end; move += MOVE_SIZE) {
    if (!isExit(move)) {
      steps++;
      continue;
    }
    makeMove(boards, 0, moves, move);
    const reply = solution.valueAt(boards, BOARD_SIZE);
    if (isLost(reply)) quickestWin = Math.min(quickestWin, reply + 1);
    else longestLoss = Math.max(longestLoss, Math.min(reply + 1, DRAWN));
  }
  half.values[index] = steps === 0 && quickestWin === DRAWN ? longestLoss : quickestWin;
  half.openSteps[index] = steps;
  half.exitPlies[index] = longestLoss;
}

function isExit(move: number): boolean {
  const isMan = (boards[KINGS] & (1 << originOf(moves[move]))) === 0;
  const reachesFarRow = ((1 << destinationOf(moves[move])) & BOTTOM_ROW) !== 0;
  return moves[move + 1] !== 0 || (isMan && reachesFarRow);
}

function passBack({ ending, values }: Half, earlier: Half, plies: number): void {
  for (let index = values.indexOf(plies); index >= 0; index = values.indexOf(plies, index + 1)) {
    ending.place(index, boards);
    retractSteps(earlier, plies);
  }
}

/** Visits each position from which White could have stepped to the one in `boards`. */
function retractSteps(earlier: Half, plies: number): void {
  const empty = ~(boards[BLACK] | boards[WHITE]);
  boards[BOARD_SIZE + BLACK] = boards[BLACK];
  boards[BOARD_SIZE + TURN] = WHITE;
  for (let pieces = boards[WHITE]; pieces !== 0; pieces &= pieces - 1) {
    const piece = pieces & -pieces;
    const king = boards[KINGS] & piece;
    const neighbours = downLeft(piece) | downRight(piece) | upLeft(king) | upRight(king);
    for (let origins = neighbours & empty; origins !== 0; origins &= origins - 1) {
      const step = piece | (origins & -origins);
      boards[BOARD_SIZE + WHITE] = boards[WHITE] ^ step;
      boards[BOARD_SIZE + KINGS] = king === 0 ? boards[KINGS] : boards[KINGS] ^ step;
      rankGroups(boards, BOARD_SIZE, ranks);
      learnOfStep(earlier, indexOf(ranks, earlier.ending.strides), plies);
    }
  }
}

/** One step from the position at `index` leaves the opponent `plies` from the end. */
function learnOfStep({ values, openSteps, exitPlies }: Half, index: number, plies: number): void {
  if (openSteps[index] === 0) return;
  if (isLost(plies)) {
    values[index] = Math.min(values[index], plies + 1);
  } else if (--openSteps[index] === 0 && values[index] === DRAWN) {
    values[index] = Math.max(exitPlies[index], plies + 1);
  }
}
