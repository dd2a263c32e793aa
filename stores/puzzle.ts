import { defineStore } from 'pinia';
import { computed, shallowRef, watch } from 'vue';
import { type Attempt, lastSoundMoment, nextMove, phaseOf } from '@/engine/coach/puzzles/attempt';
import type { Performance } from '@/engine/coach/puzzles/choice';
import type { Puzzle } from '@/engine/coach/puzzles/puzzle';
import { type Game, movesIn, playMove } from '@/engine/game/game';
import { type Move, startOf } from '@/engine/rules/moves';
import type { Square } from '@/engine/rules/squares';
import { askEngine } from '@/platform/engine/client';
import { usePuzzleTinStore } from './puzzle-tin';
import { useSettingsStore } from './settings';
import { useViewStore } from './view';

/** The pause before each move that the player does not make, in hops. */
const PAUSE = { defending: 1, refuting: 1, showing: 2.5 } as const;

/** The puzzle on the board. It is local to this view, and never touches the saved game. */
export const usePuzzleStore = defineStore('puzzle', () => {
  const tin = usePuzzleTinStore();
  const view = useViewStore();
  const settings = useSettingsStore();

  const attempt = shallowRef<Attempt | null>(null);
  const phase = computed(() => attempt.value && phaseOf(attempt.value));
  const isTodays = shallowRef(false);
  /** The piece to move, and when asked again its whole path. */
  const hint = shallowRef<readonly Square[]>();
  /** The moment that the board has finished drawing; the next move waits for it. */
  const drawn = shallowRef<Game | null>(null);
  /** What the skill has been charged with for this puzzle, so that nothing counts twice. */
  const rated = new Set<Performance>();

  watch(attempt, () => (hint.value = undefined), { flush: 'sync' });

  function begin(puzzle: Puzzle): void {
    rated.clear();
    isTodays.value = puzzle === tin.todays();
    attempt.value = { puzzle, game: puzzle.start };
  }

  /** Begins with today's puzzle, unless that is solved already. */
  async function open(): Promise<void> {
    attempt.value = null;
    if (await tin.open()) begin(tin.isSolved(tin.todays()) ? tin.another() : tin.todays());
  }

  function rate(puzzle: Puzzle, performance: Performance): void {
    if (rated.has(performance) || (performance === 'unaided' && rated.size > 0)) return;
    rated.add(performance);
    void tin.rate(puzzle, performance);
  }

  function play(move: Move): void {
    if (!attempt.value || phase.value !== 'solving') return;
    const { puzzle, game } = attempt.value;
    attempt.value = { puzzle, game: playMove(game, move) };
    const reached = phaseOf(attempt.value);
    if (reached === 'solved') {
      rate(puzzle, 'unaided');
      void tin.markSolved(puzzle);
    } else if (reached !== 'defending') rate(puzzle, 'stumbled');
  }

  const astray = computed(() => phase.value === 'refuting' || phase.value === 'refuted');
  const canHint = computed(() => phase.value === 'solving' || astray.value);
  const canShow = computed(() => canHint.value || phase.value === 'defending');
  const canRetry = computed(() => !!attempt.value?.game.last || phase.value === 'showing');

  /** Takes back a wrong move and its answer; otherwise goes back to the start. */
  function retry(): void {
    if (!attempt.value || !canRetry.value) return;
    const { puzzle } = attempt.value;
    attempt.value = { puzzle, game: astray.value ? lastSoundMoment(attempt.value) : puzzle.start };
  }

  function askHint(): void {
    if (astray.value) retry();
    const move = attempt.value && canHint.value && nextMove(attempt.value);
    if (!attempt.value || !move) return;
    rate(attempt.value.puzzle, 'stumbled');
    hint.value = hint.value ? [...move.path] : [startOf(move)];
  }

  function showSolution(): void {
    if (!attempt.value || !canShow.value) return;
    const { puzzle } = attempt.value;
    rate(puzzle, 'gave-up');
    attempt.value = { puzzle, game: lastSoundMoment(attempt.value), showing: true };
  }

  async function playOn(now: Attempt, pause: number, signal: AbortSignal): Promise<void> {
    const legal = movesIn(now.game);
    const known = legal.length === 1 ? legal[0] : nextMove(now);
    const [move] = await Promise.all([
      known ?? askEngine('move', now.game, { level: 'sharp' }, signal).catch(() => null),
      new Promise((resolve) => setTimeout(resolve, pause * settings.hopMs)),
    ]);
    if (signal.aborted) return;
    attempt.value = move
      ? { ...now, game: playMove(now.game, move) }
      : { ...now, unanswered: true };
  }

  const attending = computed(() => view.screen.name === 'puzzles' && !view.dialog && !view.hidden);

  watch([attempt, drawn, attending], ([now], _, onCleanup) => {
    if (!now || drawn.value !== now.game || !attending.value) return;
    const stage = phaseOf(now);
    if (stage !== 'defending' && stage !== 'refuting' && stage !== 'showing') return;
    const turn = new AbortController();
    onCleanup(() => turn.abort());
    void playOn(now, PAUSE[stage], turn.signal);
  });

  return {
    attempt,
    phase,
    isTodays,
    hint,
    drawn,
    canHint,
    canShow,
    canRetry,
    open,
    beginTodays: () => begin(tin.todays()),
    beginAnother: () => void (attempt.value && begin(tin.another())),
    play,
    retry,
    askHint,
    showSolution,
  };
});
