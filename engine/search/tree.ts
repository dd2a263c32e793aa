/*
 * The search below the root: principal-variation alpha-beta that allocates nothing. Scores are
 * negated as `0 - score`, because `-0` is a float and would make V8 give up its integer code.
 */
import { type EndgameTables, MAX_TABLE_PIECES } from '../endgame/tables';
import type { Game } from '../game/game';
import {
  canStep,
  generateJumps,
  generateMoves,
  jumpersOf,
  MOVE_SIZE,
  TURN,
} from '../rules/generator';
import { BestLines } from './best-line';
import { piecesOn, settleByTables, tableScore, UNSETTLED } from './endings';
import { MoveOrder } from './ordering';
import { boardAt, movesAt, Path } from './path';
import { type Evaluation, plainEvaluation } from './plain-evaluation';
import { DRAW, INFINITE, isProven, MAX_PLY, seenFromBelow, WIN } from './score';
import {
  hopelessMargin,
  lateMoveReduction,
  SHALLOW_CUT_DEFICIT,
  SHALLOW_CUT_DEPTH,
  shallowCutDepth,
  shallowCutMargin,
  STANDING_CUT_DEPTH,
  standingCutMargin,
} from './selectivity';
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
    const asBefore =
      mustJump === this.mustJump &&
      outlook.evaluation === this.evaluation &&
      outlook.tables === this.tables &&
      outlook.selective === this.selective;
    // Scores found under another rule or outlook would mislead.
    if (!asBefore) this.forget();
    this.tables = outlook.tables;
    this.evaluation = outlook.evaluation;
    this.selective = outlook.selective;
    this.mustJump = mustJump;
    this.shouldStop = shouldStop;
    this.nodes = this.nextCheck = 0;
    this.stopped = false;
    this.transpositions.growOlder();
    this.path.start(game, shunRepeats);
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
      if (score > alpha && reduction > 0) {
        score = 0 - this.search(ply + 1, depth, -1 - alpha, 0 - alpha);
      }
      if (score <= alpha || beta - alpha === 1) return score;
    }
    return 0 - this.search(ply + 1, depth, 0 - beta, 0 - alpha);
  }

  /** Scores the board at `ply`: by the rules, a table or an estimate if it can, else by its moves. */
  private search(ply: number, depth: number, alpha: number, beta: number): number {
    const { path, tables, transpositions } = this;
    const { boards } = path;
    const at = boardAt(ply);
    if (path.isDrawn(ply)) {
      this.lines.clear(ply);
      return DRAW;
    }
    if (depth <= 0 || ply >= MAX_PLY) return this.searchJumps(ply, alpha, beta);

    this.lines.clear(ply);
    if (++this.nodes >= this.nextCheck) this.checkLimits();
    if (this.stopped) return DRAW;
    if (alpha >= WIN - ply) return alpha;

    if (tables !== null && piecesOn(boards, at) <= MAX_TABLE_PIECES) {
      const score = settleByTables(tables, path, ply, alpha, beta);
      if (score !== UNSETTLED) return score;
    }

    const entry = transpositions.find(boards, at);
    if (beta - alpha > 1) return this.searchMoves(ply, depth, alpha, beta, entry);

    if (entry !== MISSING && depthOf(entry) >= depth && !path.mayReachLimit(ply, depth)) {
      const score = seenFromBelow(scoreOf(entry), 0 - ply);
      if (boundOf(entry) & (score >= beta ? AT_LEAST : AT_MOST)) return score;
    }
    if (!this.selective || isProven(beta)) return this.searchMoves(ply, depth, alpha, beta, entry);

    // An estimate means nothing while a jump is due.
    const calm = jumpersOf(boards, at, boards[at + TURN]) === 0 && canStep(boards, at);
    const estimate = calm ? refined(this.evaluation.evaluate(boards, at), entry) : beta;
    if (depth <= STANDING_CUT_DEPTH && estimate - standingCutMargin(depth) >= beta) {
      return estimate - standingCutMargin(depth);
    }
    if (estimate + hopelessMargin(depth) < alpha && --depth === 0) return estimate;

    if (depth >= SHALLOW_CUT_DEPTH && estimate + SHALLOW_CUT_DEFICIT <= alpha) {
      const margin = shallowCutMargin(depth);
      const score = this.search(ply, shallowCutDepth(depth), alpha - margin, beta - margin);
      if (score <= alpha - margin) return isProven(score) ? score : score + margin;
    }
    return this.searchMoves(ply, depth, alpha, beta, entry);
  }

  /** Searches the moves in turn, starting with the one in the transposition table's entry. */
  private searchMoves(
    ply: number,
    depth: number,
    alpha: number,
    beta: number,
    entry: number,
  ): number {
    const { path, order, selective } = this;
    const { boards, moves } = path;
    const at = boardAt(ply);
    const start = movesAt(ply);
    const end = generateMoves(boards, at, moves, start, this.mustJump);
    const count = (end - start) >> 1;
    if (count === 0) return ply - WIN;

    const turn = boards[at + TURN];
    const principal = beta - alpha > 1;
    const childDepth = count === 1 && selective ? depth : depth - 1;
    let best = -INFINITE;
    let bestNumber = entry === MISSING ? NO_MOVE : moveNumberOf(entry);
    let bound = AT_MOST;
    order.rank(moves, start, end, turn, ply, start + bestNumber * MOVE_SIZE);
    for (let tried = 0; tried < count && bound !== AT_LEAST; tried++) {
      const move = order.next(start, end);
      const isStep = moves[move + 1] === 0;
      const reduction = selective && isStep ? lateMoveReduction(depth, tried, principal) : 0;
      path.play(ply, move);
      const score = this.searchChild(ply, childDepth, tried, reduction, alpha, beta);
      if (this.stopped) return DRAW;
      if (score > best) best = score;
      if (score <= alpha) continue;
      alpha = score;
      bestNumber = (move - start) >> 1;
      bound = score >= beta ? AT_LEAST : EXACT;
      if (principal) this.lines.extend(ply, bestNumber);
      if (score >= beta && count > 1) order.reward(moves, start, end, turn, ply, move, depth);
    }
    // A score that depends on the 40-move count is no use elsewhere, but its move may be.
    const trusted = path.mayReachLimit(ply, depth) ? 0 : depth;
    this.transpositions.store(
      boards,
      at,
      makeEntry(seenFromBelow(best, ply), bound, trusted, bestNumber),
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
    const mayStep = !(canJump && this.mustJump) && canStep(boards, at);
    let best = mayStep ? this.evaluation.evaluate(boards, at) : ply - WIN;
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

  private checkLimits(): void {
    this.nextCheck = this.nodes + NODES_BETWEEN_CHECKS;
    this.stopped = this.shouldStop();
  }
}

/** An earlier search, however shallow, knows better than an estimate that breaks its bound. */
function refined(estimate: number, entry: number): number {
  const score = scoreOf(entry);
  const overrules = boundOf(entry) & (score > estimate ? AT_LEAST : AT_MOST);
  return overrules && !isProven(score) ? score : estimate;
}
