import { computed, type ComputedRef, ref, watch } from 'vue';
import type { SaveTrouble } from '@/platform/storage/keeper';
import type { DamagedPart } from '@/platform/storage/save';
import { useAdviceStore } from '@/stores/advice';
import { useOtisStore } from '@/stores/otis';
import { useSaveStore } from '@/stores/save';

export interface Notice {
  readonly text: string;
  readonly action: string;
  readonly run: () => unknown;
}

const TROUBLE: Record<SaveTrouble, string> = {
  failing: 'Your game cannot be saved just now. Play on: it will be saved as soon as it can be.',
  'newer-version':
    'Your saved game is from a newer version and is left untouched. You can play, but nothing is saved until you update.',
};

const LOSSES: Record<DamagedPart, string> = {
  game: 'The game could not be read.',
  moves: 'The game is back at its last legal move.',
  settings: 'Some settings were reset.',
  records: 'Some records were reset.',
  puzzles: 'Some puzzle progress was reset.',
  other: '',
};

/** The most pressing thing that has gone wrong, if anything has. */
export function useNotice(): ComputedRef<Notice | null> {
  const save = useSaveStore();
  const otis = useOtisStore();
  const advice = useAdviceStore();

  const troubleSeen = ref(false);
  watch(
    () => save.trouble,
    () => (troubleSeen.value = false),
  );

  return computed(() => {
    if (otis.stuck) {
      return {
        text: 'Otis cannot think just now. Your game is safe.',
        action: 'Retry',
        run: otis.retry,
      };
    }
    if (advice.current?.kind === 'failed') {
      return { text: 'Otis could not answer that.', action: 'Retry', run: advice.current.retry };
    }
    if (save.trouble && !troubleSeen.value) {
      return { text: TROUBLE[save.trouble], action: 'OK', run: () => (troubleSeen.value = true) };
    }
    const { damaged } = save.current;
    if (damaged.length === 0) return null;
    const losses = damaged.map((part) => LOSSES[part]).join(' ');
    const text = `Some saved data was damaged. ${losses} The rest is kept, and so is the original.`;
    return { text, action: 'OK', run: save.dismissDamage };
  });
}
