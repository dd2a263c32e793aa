/* The root of the search: one ply deeper each round, until a limit is reached. */
import { type Game, movesIn } from '../game/game';
import { type Move, sameMove } from '../rules/moves';
import { countAllPieces } from '../rules/position';
import { type Round, shareDeserved, USUAL_SHARE } from './pace';
import { INFINITE, isProven, pliesToEnd, WIN } from './score';
import { MAX_DEPTH } from './transpositions';
import type { Outlook, Tree } from './tree';
import type { SearchLimits, SearchResult } from './types';

export interface Plan extends SearchLimits {
  readonly outlook: Outlook;
  /** Finished whatever the clock says. */
  readonly minDepth?: number;
  /** Counts any return to a position of the game as a draw, so that a winner makes progress. */
  readonly shunRepeats?: boolean;
  /** Only the move is wanted, so a plain choice need not take all of `ms`. */
  readonly stopsWhenSure?: boolean;
  /** Points added to a move's score when choosing; the reported score is without them. */
  readonly liking?: (move: Move) => number;
}

interface Candidate {
  readonly number: number;
  readonly liking: number;
}

const ASPIRATION_DEPTH = 5;
const ASPIRATION_WINDOW = 12;
/** Reductions can hide a quicker win, so the search goes this far past the one it has. */
const PLIES_PAST_THE_END = 4;

export function deepen(tree: Tree, game: Game, plan: Plan, now: () => number): SearchResult {
  return new Deepening(tree, game, plan, now).run();
}

class Deepening {
  /** The best so far comes first. */
  private readonly candidates: Candidate[];
  private readonly startedAt: number;
  /** The rounds that were finished. */
  private readonly rounds: Round[] = [];
  private score = 0;

  constructor(
    private readonly tree: Tree,
    private readonly game: Game,
    private readonly plan: Plan,
    private readonly now: () => number,
  ) {
    this.startedAt = now();
    this.candidates = movesIn(game).flatMap((move, number) =>
      !plan.only || plan.only.some((allowed) => sameMove(allowed, move))
        ? [{ number, liking: plan.liking?.(move) ?? 0 }]
        : [],
    );
  }

  run(): SearchResult {
    const { tree, game, plan } = this;
    if (this.candidates.length === 0)
      return { move: null, score: -WIN, depth: 0, nodes: 0, line: [] };

    tree.start(game, plan.outlook, plan.shunRepeats ?? false, () => this.hasSpent(1));
    const lastDepth = Math.min(plan.depth ?? MAX_DEPTH, MAX_DEPTH);
    do {
      this.searchRound();
      if (tree.stopped) break;
      this.rounds.push({ moveNumber: this.candidates[0].number, score: this.score });
    } while (this.depth < lastDepth && !this.isSettled() && !this.hasSpent(this.lastStart()));

    const line = tree.lines.read(game);
    return { move: line[0], score: this.score, depth: this.depth, nodes: tree.nodes, line };
  }

  private get depth(): number {
    return this.rounds.length;
  }

  /** Expects a score near the last one, and widens the window on the side where that fails. */
  private searchRound(): void {
    let window =
      this.depth + 1 >= ASPIRATION_DEPTH && !isProven(this.score)
        ? ASPIRATION_WINDOW
        : 2 * INFINITE;
    let alpha = Math.max(this.score - window, -INFINITE);
    let beta = Math.min(this.score + window, INFINITE);
    for (;;) {
      const score = this.searchCandidates(alpha, beta);
      if (this.tree.stopped || (score > alpha && score < beta)) return;
      window *= 2;
      if (score <= alpha) alpha = isProven(score) ? -INFINITE : score - window;
      else beta = isProven(score) ? INFINITE : score + window;
    }
  }

  private searchCandidates(alpha: number, beta: number): number {
    const { tree, candidates } = this;
    let best = -INFINITE;
    for (let tried = 0; tried < candidates.length && best < beta; tried++) {
      const candidate = candidates[tried];
      // Among proven results only the quickest will do.
      const liking = isProven(alpha) ? 0 : candidate.liking;
      const score = tree.searchRootMove(
        candidate.number,
        tried,
        this.depth + 1,
        alpha - liking,
        beta - liking,
      );
      if (tree.stopped) break;
      best = Math.max(best, score + liking);
      if (score + liking <= alpha) continue;
      alpha = isProven(score) ? score : score + liking;
      this.score = score;
      tree.lines.extend(0, candidate.number);
      candidates.unshift(...candidates.splice(tried, 1));
    }
    return best;
  }

  private isSettled(): boolean {
    return (
      this.depth >= Math.max(pliesToEnd(this.score) + PLIES_PAST_THE_END, this.plan.minDepth ?? 1)
    );
  }

  /** The share of the time after which no round starts. */
  private lastStart(): number {
    if (!this.plan.stopsWhenSure) return USUAL_SHARE;
    return Math.min(1, shareDeserved(this.rounds, countAllPieces(this.game.position)));
  }

  /** Whether the nodes, or this share of the time, are used up. */
  private hasSpent(share: number): boolean {
    const { ms, nodes = Infinity, minDepth = 1 } = this.plan;
    if (this.depth < minDepth) return false;
    return (
      this.tree.nodes >= nodes || (ms !== undefined && this.now() - this.startedAt >= ms * share)
    );
  }
}
