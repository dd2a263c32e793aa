import { defineStore } from 'pinia';
import { computed, ref, shallowRef, watch } from 'vue';
import type { PositionReview } from '@/engine/coach/review';
import { type Game, playMove, QUIET_PLY_LIMIT, startGame } from '@/engine/game/game';
import type { Move } from '@/engine/rules/moves';
import { askEngine } from '@/platform/engine/client';
import { useViewStore } from './view';

export type AnalysisState = 'running' | 'stopped' | 'failed' | 'done';

/** All of a game's past that the draw rules can see, so that a job is small in any long game. */
export function recentPast(game: Game): Game {
  const moves: Move[] = [];
  let moment = game;
  while (moment.last && moment.quietPlies > 0 && moves.length < QUIET_PLY_LIMIT) {
    moves.unshift(moment.last.move);
    moment = moment.last.before;
  }
  return moves.reduce(playMove, startGame(moment.position, game.rule));
}

/**
 * Otis's look at each position of a game, in order. Only one small job is ever waiting, so a move
 * in another view, a hint or a retry is never kept behind the whole game.
 */
export const useReviewAnalysisStore = defineStore('review-analysis', () => {
  const view = useViewStore();

  /** Every position of the game; the index is the ply. */
  const history = shallowRef<readonly Game[]>([]);
  /** As far as he has got; the index is the ply. */
  const reviews = shallowRef<readonly PositionReview[]>([]);
  const halt = ref<'stopped' | 'failed' | null>(null);

  const state = computed<AnalysisState>(() =>
    reviews.value.length === history.value.length ? 'done' : (halt.value ?? 'running'),
  );

  async function work(positions: readonly Game[], signal: AbortSignal): Promise<void> {
    try {
      for (let ply = reviews.value.length; ply < positions.length; ply++) {
        const played = positions[ply + 1]?.last?.move.path ?? null;
        const review = await askEngine('review', recentPast(positions[ply]), { played }, signal);
        if (signal.aborted || history.value !== positions) return;
        reviews.value = [...reviews.value, review];
      }
    } catch {
      if (!signal.aborted) halt.value = 'failed';
    }
  }

  watch([history, halt, () => view.hidden], ([positions, halted, hidden], _, onCleanup) => {
    if (halted || hidden) return;
    const search = new AbortController();
    onCleanup(() => search.abort());
    void work(positions, search.signal);
  });

  function begin(positions: readonly Game[]): void {
    [history.value, reviews.value, halt.value] = [positions, [], null];
  }

  return {
    history,
    reviews,
    state,
    begin,
    stop: () => void (halt.value = 'stopped'),
    resume: () => void (halt.value = null),
  };
});
