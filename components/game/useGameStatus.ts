import { computed, type ComputedRef, type Ref } from 'vue';
import type { MatchResult } from '@/engine/game/match';
import { type Advice, useAdviceStore } from '@/stores/advice';
import { useGameStore } from '@/stores/game';
import { useOtisStore } from '@/stores/otis';
import type { Announcement } from '@/stores/status';
import { useViewStore } from '@/stores/view';
import type { SquareNamer } from '../board/words';
import { announceHint, announceResult, announceTurn, promptFor } from './match-words';

const ADVICE: Record<Exclude<Advice['kind'], 'hint' | 'failed'>, string> = {
  'seeking-hint': 'Otis is looking for a hint…',
  'weighing-draw': 'Otis is weighing your offer…',
  'draw-too-early': 'Otis says it is too early for a draw.',
  'draw-declined': 'No draw: Otis likes his chances.',
};

/** What the status line says about the saved game. */
export function useGameStatus(
  name: SquareNamer,
  shownResult: Readonly<Ref<MatchResult | null>>,
): ComputedRef<Announcement> {
  const game = useGameStore();
  const view = useViewStore();
  const advice = useAdviceStore();
  const otis = useOtisStore();

  return computed<Announcement>((before) => {
    const { match, result } = game;
    if (!match) return { text: 'Welcome aboard. Press Play to begin.' };
    if (view.paused) return { text: 'Paused. Your game will keep.' };
    // The result is kept back until the deciding move has been drawn.
    if (result && !shownResult.value && before) return before;
    if (result) return announceResult(match, result, name);
    if (otis.stuck) return { text: 'It is Otis’s move, but he is stuck. Press Retry.' };
    const asked = advice.current;
    if (!asked || asked.kind === 'failed') return announceTurn(match, name);
    if (asked.kind === 'hint') return announceHint(asked.hint, name);
    const text = ADVICE[asked.kind];
    const declined = asked.kind === 'draw-too-early' || asked.kind === 'draw-declined';
    return { text: declined ? `${text} ${promptFor(match.game)}` : text };
  });
}
