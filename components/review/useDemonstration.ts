import { type Ref, watch } from 'vue';
import type { Game } from '@/engine/game/game';
import { useReviewStore } from '@/stores/review';
import { useSettingsStore } from '@/stores/settings';
import { useViewStore } from '@/stores/view';
import { sameMoment } from '../board/drawn-pieces';

/** Time to take in one move before the next, on top of the player's own pace. */
const REST_MS = 350;

/** Plays a line out: each move waits for the cookies, which have got as far as `drawn`. */
export function useDemonstration(drawn: Readonly<Ref<Game>>): void {
  const review = useReviewStore();
  const settings = useSettingsStore();
  const view = useViewStore();
  watch([() => review.demonstration, drawn, () => view.still], ([line], _, onCleanup) => {
    if (!line || view.still || !sameMoment(drawn.value, review.onBoard)) return;
    const timer = setTimeout(review.demonstrateNextMove, REST_MS + settings.hopMs);
    onCleanup(() => clearTimeout(timer));
  });
}
