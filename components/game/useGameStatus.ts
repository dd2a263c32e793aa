import { computed, type ComputedRef } from 'vue';
import { type Advice, useAdviceStore } from '@/stores/advice';
import { useGameStore } from '@/stores/game';
import { useOtisStore } from '@/stores/otis';
import type { Announcement } from '@/stores/status';
import { useViewStore } from '@/stores/view';
import type { SquareNamer } from '../board/words';
import { announceHint, announceResult, announceTurn } from './match-words';

const ADVICE: Record<Exclude<Advice['kind'], 'hint' | 'failed'>, string> = {
  'seeking-hint': 'Otis is looking for a hint…',
  'weighing-draw': 'Otis is weighing your offer…',
  'draw-too-early': 'Otis declines the draw: it is still the opening.',
  'draw-declined': 'Otis declines the draw: he likes his chances.',
};

/** What the status line says about the saved game. */
export function useGameStatus(name: SquareNamer): ComputedRef<Announcement> {
  const game = useGameStore();
  const view = useViewStore();
  const advice = useAdviceStore();
  const otis = useOtisStore();

  return computed(() => {
    const { match, result } = game;
    if (!match) return { text: 'Welcome aboard. Press Play to begin.' };
    if (view.paused) return { text: 'Paused. Your game will keep.' };
    if (result) return announceResult(match, result, name);
    if (otis.stuck) return { text: 'It is Otis’s move, but he is stuck. Press Retry.' };
    const asked = advice.current;
    if (!asked || asked.kind === 'failed') return announceTurn(match, name);
    return asked.kind === 'hint' ? announceHint(asked.hint, name) : { text: ADVICE[asked.kind] };
  });
}
