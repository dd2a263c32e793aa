import { type Game, playMove } from '../../game/game';
import {
  BOARD_SIZE,
  generateMoves,
  MAX_MOVES,
  MOVE_SIZE,
  originOf,
  writeBoard,
} from '../../rules/generator';
import { decodeMove, endOf, hasPath, type Move } from '../../rules/moves';
import { makeMoveText } from '../move-text';
import { explainIllegal } from './explain';
import { oneLine } from './lexeme';
import { formatCount, MAX_PLIES, MAX_READINGS } from './limits';
import type { Fault } from './record';

/** A move as the file has it. */
export interface Entry {
  readonly text: string;
  readonly squares: readonly number[];
  readonly line: number;
  readonly number: number;
}

/** One way to read the moves so far. `hops` is a jump that is being written hop by hop. */
interface Reading {
  readonly game: Game;
  readonly hops: readonly number[] | null;
}

export interface Replayed {
  /** The game as far as it is certain. */
  readonly game: Game;
  readonly fault: Fault | null;
}

/**
 * Plays written moves by the rules. Where a capture could take several routes it follows them
 * all, and later moves weed them out; it never picks one.
 */
export class Replay {
  private readings: Reading[];
  /** The entry at which the readings of each moment parted. */
  private readonly forks = new Map<Game, { entry: Entry; routes: readonly Move[] }>();
  private lastEntry: Entry | null = null;
  private stopped: Replayed | null = null;

  constructor(start: Game) {
    this.readings = [{ game: start, hops: null }];
  }

  get game(): Game {
    return this.stopped?.game ?? this.readings[0].game;
  }

  get hasStopped(): boolean {
    return this.stopped !== null;
  }

  accepts(squares: readonly number[]): boolean {
    return !this.stopped && this.readings.some((reading) => follow(reading, squares).length > 0);
  }

  play(entry: Entry): void {
    if (this.stopped) return;
    if (this.game.ply >= MAX_PLIES) {
      return this.stop(faultAt(entry, 'too-long', `it passes ${formatCount(MAX_PLIES)} plies`));
    }
    const next: Reading[] = [];
    for (const reading of this.readings) {
      const followers = follow(reading, entry.squares);
      if (followers.length > 1) {
        const routes = followers.flatMap(({ game, hops }) => (hops ? [] : [game.last!.move]));
        this.forks.set(reading.game, { entry, routes });
      }
      next.push(...followers);
    }
    if (next.length === 0) {
      const { kind, cause } = explainIllegal(this.game, entry.squares);
      return this.stop(faultAt(entry, kind, `${oneLine(entry.text)} is not legal: ${cause}`));
    }
    this.readings = next;
    this.lastEntry = entry;
    if (next.length > MAX_READINGS) this.stop(null);
  }

  /** Ends the game here. An earlier move that is still in doubt comes before `fault`. */
  stop(fault: Fault | null): void {
    this.stopped ??= this.doubt() ?? { game: this.wholeMoves()[0], fault };
  }

  finish(): Replayed {
    this.stop(null);
    return this.stopped!;
  }

  private wholeMoves(): Game[] {
    return this.readings.filter(({ hops }) => !hops).map(({ game }) => game);
  }

  private doubt(): Replayed | null {
    const whole = this.wholeMoves();
    if (whole.length === 1) return null;
    const game = (whole.length > 0 ? whole : this.readings.map(({ game }) => game)).reduce(
      lastShared,
    );
    const fork = whole.length > 0 || this.readings.length > 1 ? this.forks.get(game) : null;
    if (fork) {
      const routes = fork.routes.slice(0, 4).map(makeMoveText).join(' or ');
      const cause = `${oneLine(fork.entry.text)} could be ${routes}, and no later move shows which`;
      return { game, fault: faultAt(fork.entry, 'ambiguous-move', cause) };
    }
    const entry = this.lastEntry!;
    const cause = `${oneLine(entry.text)} is not legal: the piece must jump again`;
    return { game, fault: faultAt(entry, 'illegal-move', cause) };
  }
}

export function faultAt(
  { line, number }: Pick<Entry, 'line' | 'number'>,
  kind: Fault['kind'],
  cause: string,
): Fault {
  return { kind, line, move: number, cause };
}

function follow({ game, hops }: Reading, squares: readonly number[]): Reading[] {
  if (hops && hops[hops.length - 1] !== squares[0]) return [];
  const path = hops ? [...hops, ...squares.slice(1)] : squares;
  const moves = movesFrom(game, path[0]);
  const exact = moves.find((move) => hasPath(move, path));
  if (exact) return [{ game: playMove(game, exact), hops: null }];

  const readings: Reading[] = moves
    .filter((move) => !hops && passesThrough(move, path))
    .map((move) => ({ game: playMove(game, move), hops: null }));
  if (moves.some((move) => path.every((square, hop) => move.path[hop] === square))) {
    readings.push({ game, hops: path });
  }
  return readings;
}

/** Whether `squares` are the ends of the move, with any of its other landings in their order. */
function passesThrough(move: Move, squares: readonly number[]): boolean {
  let found = 1;
  for (const landing of move.path.slice(1, -1)) {
    if (found < squares.length - 1 && landing === squares[found]) found++;
  }
  return found === squares.length - 1 && endOf(move) === squares[found];
}

const board = new Int32Array(BOARD_SIZE);
const generated = new Int32Array(MAX_MOVES * MOVE_SIZE);

/** Builds one piece's moves only: building them all would take most of a collection's time. */
function movesFrom({ position, rule }: Game, from: number): Move[] {
  writeBoard(board, 0, position);
  const end = generateMoves(board, 0, generated, 0, rule === 'compulsory');
  const moves: Move[] = [];
  for (let slot = 0; slot < end; slot += MOVE_SIZE) {
    if (originOf(generated[slot]) + 1 !== from) continue;
    moves.push(decodeMove(position, generated[slot], generated[slot + 1]));
  }
  return moves;
}

function lastShared(one: Game, other: Game): Game {
  let [a, b] = [one, other];
  while (a !== b) {
    if (a.ply > b.ply) a = a.last!.before;
    else b = b.last!.before;
  }
  return a;
}
