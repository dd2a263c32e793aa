import { type MaybeRefOrGetter, toValue } from 'vue';
import { type Side, squareName } from '@/engine/rules/squares';
import { useSettingsStore } from '@/stores/settings';
import type { SquareNamer } from './words';

/** Names squares as the board labels them: by number if it shows numbers, otherwise a1–h8. */
export function useSquareNamer(bottom: MaybeRefOrGetter<Side>): SquareNamer {
  const settings = useSettingsStore();
  return (square) =>
    settings.current.labels === 'numbers' ? String(square) : squareName(square, toValue(bottom));
}
