/* The search below the root: principal-variation alpha-beta that allocates nothing. */
import { type EndgameTables, MAX_EXACT_PIECES, MAX_TABLE_PIECES } from '../endgame/tables';
import { type Game, QUIET_PLY_LIMIT } from '../game/game';
import {
  canStep,
  generateJumps,
  generateMoves,
  jumpersOf,
  MOVE_SIZE,
  TURN,
} from '../rules/generator';
import { BestLines } from './best-line';
import { piecesOn, tableScore } from './endings';
import { MoveOrder } from './ordering';
import { boardAt, movesAt, Path } from './path';
import { type Evaluation, plainEvaluation } from './plain-evaluation';
import { DRAW, INFINITE, isProven, MAX_PLY, pliesToEnd, seenFromBelow, WIN } from './score';
import {
  AT_LEAST,
  AT_MOST,
  boundOf,
  depthOf,
  EXACT,
  makeEntry,
  MISSING,
  moveNumberOf,
  NO_MOVE,
  scoreOf,
  Transpositions,
} from './transpositions';

/** How a search looks at the game. */
export interface Outlook {
  readonly evaluation: Evaluation;
  readonly tables: EndgameTables | null;
  /** Follows promising lines further than others. Without it, depth means exactly that. */
  readonly selective: boolean;
}

const NODES_BETWEEN_CHECKS = 1024;

const UNSETTLED = INFINITE;

const SHALLOW_CUT_DEPTH = 3;
const SHALLOW_CUT_MARGIN = 10;

export class Tree {
  nodes = 0;
  /** Once this is set every score is meaningless, and nothing more is stored. */
  stopped = false;
  readonly lines = new BestLines();

  private readonly path = new Path();
  private readonly order = new MoveOrder();
  private readonly transpositions: Transpositions;
  private evaluation = plainEvaluation;
  private tables: EndgameTables | null = null;
  private rootPieces = 0;
  private selective = false;
  private mustJump = true;
  private nextCheck = 0;
  private shouldStop = (): boolean => false;

  constructor(transpositionBytes: number) {
    this.transpositions = new Transpositions(transpositionBytes);
  }

  forget(): void {
    this.transpositions.clear();
    this.order.clear();
  }

  /** Sets the root. `shouldStop` is asked every thousand nodes or so. */
  start(game: Game, outlook: Outlook, shunRepeats: boolean, shouldStop: () => boolean): void {
    const mustJump = game.rule === 'compulsory';
    // Scores found under another rule or outlook would mislead.
    if (
      mustJump !== this.mustJump ||
      outlook.evaluation !== this.evaluation ||
      outlook.tables !== this.tables ||
      outlook.selective !== this.selective
    )
      this.forget();
    this.tables = outlook.tables;
    this.evaluation = outlook.evaluation;
    this.selective = outlook.selective;
    this.mustJump = mustJump;
    this.shouldStop = shouldStop;
    this.nodes = this.nextCheck = 0;
    this.stopped = false;
    this.transpositions.growOlder();
    this.path.start(game, shunRepeats);
    this.rootPieces = piecesOn(this.path.boards, boardAt(0));
    generateMoves(this.path.boards, boardAt(0), this.path.moves, movesAt(0), mustJump);
  }

  /** Scores one move of the root, `tried` others having gone before it. */
  searchRootMove(
    moveNumber: number,
    tried: number,
    depth: number,
    alpha: number,
    beta: number,
  ): number {
    this.path.play(0, moveNumber * MOVE_SIZE);
    return this.searchChild(0, depth - 1, tried, 0, alpha, beta);
  }

  /** Later moves are expected to fail, and are first given a cheap chance to show otherwise. */
  private searchChild(
    ply: number,
    depth: number,
    tried: number,
    reduction: number,
    alpha: number,
    beta: number,
  ): number {
    if (tried > 0) {
      let score = 0 - this.search(ply + 1, depth - reduction, -1 - alpha, 0 - alpha);
      if (score > alpha && reduction > 0)
        score = 0 - this.search(ply + 1, depth, -1 - alpha, 0 - alpha);
      if (score <= alpha || beta - alpha === 1) return score;
    }
    return 0 - this.search(ply + 1, depth, 0 - beta, 0 - alpha);
  }

  private search(ply: number, depth: number, alpha: number, beta: number): number {
    const { path, order } = this;
    const { boards, moves } = path;
    const at = boardAt(ply);
    const turn = boards[at + TURN];
    const quietPlies = path.quietPlies[ply];
    if (quietPlies >= 4 && this.isDrawn(ply)) {
      this.lines.clear(ply);
      return DRAW;
    }
    if (depth <= 0 || ply >= MAX_PLY) return this.searchJumps(ply, alpha, beta);

    this.lines.clear(ply);
    if (++this.nodes >= this.nextCheck) this.checkLimits();
    if (this.stopped) return DRAW;
    if (alpha >= WIN - ply) return alpha;

    const principal = beta - alpha > 1;
    if (this.tables !== null && piecesOn(boards, at) <= MAX_TABLE_PIECES) {
      const score = this.lookUp(this.tables, ply, alpha, beta);
      if (score !== UNSETTLED) return score;
    }

    const entry = this.transpositions.find(boards, at);
    // Near the 40-move limit a score depends on the count, which the table does not know.
    const countMatters = quietPlies + depth >= QUIET_PLY_LIMIT;
    if (entry !== MISSING && !principal && !countMatters && depthOf(entry) >= depth) {
      const score = seenFromBelow(scoreOf(entry), 0 - ply);
      if (boundOf(entry) & (score >= beta ? AT_LEAST : AT_MOST)) return score;
    }

    if (this.selective && !principal && depth >= SHALLOW_CUT_DEPTH && !isProven(beta)) {
      const margin = SHALLOW_CUT_MARGIN * depth;
      const score = this.search(ply, (depth * 3) >> 3, beta + margin - 1, beta + margin);
      if (score >= beta + margin) return isProven(score) ? score : score - margin;
    }

    const start = movesAt(ply);
    const end = generateMoves(boards, at, moves, start, this.mustJump);
    const count = (end - start) >> 1;
    if (count === 0) return ply - WIN;

    const remembered = entry === MISSING ? NO_MOVE : moveNumberOf(entry);
    order.rank(moves, start, end, turn, ply, start + remembered * MOVE_SIZE);
    const childDepth = count === 1 && this.selective ? depth : depth - 1;
    let best = -INFINITE;
    let bestNumber = remembered;
    let bound = AT_MOST;
    for (let tried = 0; tried < count; tried++) {
      const move = order.next(start, end);
      const reducible = this.selective && depth >= 2 && moves[move + 1] === 0;
      const reduction =
        reducible && tried >= (principal ? 3 : 1) ? (tried >= 4 && !principal ? 2 : 1) : 0;
      path.play(ply, move);
      const score = this.searchChild(ply, childDepth, tried, reduction, alpha, beta);
      if (this.stopped) return DRAW;
      if (score <= best) continue;
      best = score;
      if (score <= alpha) continue;
      alpha = score;
      bestNumber = (move - start) >> 1;
      if (principal) this.lines.extend(ply, bestNumber);
      bound = score >= beta ? AT_LEAST : EXACT;
      if (score >= beta) {
        if (count > 1) order.reward(moves, start, end, turn, ply, move, depth);
        break;
      }
    }
    this.transpositions.store(
      boards,
      at,
      makeEntry(seenFromBelow(best, ply), bound, countMatters ? 0 : depth, bestNumber),
    );
    return best;
  }

  /** Plays out the jumps, so that only settled positions are evaluated. */
  private searchJumps(ply: number, alpha: number, beta: number): number {
    const { path } = this;
    const { boards, moves } = path;
    const at = boardAt(ply);
    this.nodes++;
    this.lines.clear(ply);

    if (this.tables !== null && piecesOn(boards, at) <= MAX_TABLE_PIECES) {
      return tableScore(this.tables, boards, at, ply, alpha, beta);
    }

    const canJump = ply < MAX_PLY && jumpersOf(boards, at, boards[at + TURN]) !== 0;
    let best = ply - WIN;
    if (!(canJump && this.mustJump) && canStep(boards, at))
      best = this.evaluation.evaluate(boards, at);
    if (!canJump) return best;

    const start = movesAt(ply);
    const end = generateJumps(boards, at, moves, start);
    for (let move = start; move < end && best < beta; move += MOVE_SIZE) {
      path.play(ply, move);
      const score = 0 - this.searchJumps(ply + 1, 0 - beta, 0 - Math.max(alpha, best));
      if (score <= best) continue;
      best = score;
      if (beta - alpha > 1) this.lines.extend(ply, (move - start) >> 1);
    }
    return best;
  }

  /** The tables' score for a board in them, or UNSETTLED where searching on would tell more. */
  private lookUp(tables: EndgameTables, ply: number, alpha: number, beta: number): number {
    const { boards, quietPlies } = this.path;
    const at = boardAt(ply);
    const pieces = piecesOn(boards, at);
    // With five pieces the distance is a guess: only a search finds the way to the next capture.
    if (pieces > MAX_EXACT_PIECES && pieces === this.rootPieces) {
      return tables.result(boards, at) === DRAW ? DRAW : UNSETTLED;
    }
    const score = tableScore(tables, boards, at, ply, alpha, beta);
    if (score === DRAW || pieces > MAX_EXACT_PIECES) return score;
    // The principal line is followed to its end, to be shown. The tables ignore the 40-move rule.
    const mayRunOut =
      pieces === this.rootPieces && quietPlies[ply] + pliesToEnd(score) - ply > QUIET_PLY_LIMIT;
    return beta - alpha > 1 || mayRunOut ? UNSETTLED : score;
  }

  /** A side with no move has lost, even on the move that would have drawn. */
  private isDrawn(ply: number): boolean {
    const { path } = this;
    if (path.quietPlies[ply] < QUIET_PLY_LIMIT) return path.isRepetition(ply);
    const at = boardAt(ply);
    return canStep(path.boards, at) || jumpersOf(path.boards, at, path.boards[at + TURN]) !== 0;
  }

  private checkLimits(): void {
    this.nextCheck = this.nodes + NODES_BETWEEN_CHECKS;
    this.stopped = this.shouldStop();
  }
}
