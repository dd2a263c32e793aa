import { defineStore } from 'pinia';
import { ref, watch } from 'vue';
import { movesIn } from '@/engine/game/game';
import type { Move } from '@/engine/rules/moves';
import { askEngine, warmEngine } from '@/platform/engine/client';
import type { SavedMatch } from '@/platform/storage/save';
import { useGameStore } from './game';
import { useSettingsStore } from './settings';
import { useViewStore } from './view';

/**
 * Otis's reply is owed by the saved position, not by a click: any view in which play goes on and
 * that finds it his turn asks for it, and the revision lets only the first answer through.
 */
export const useOtisStore = defineStore('otis', () => {
  const game = useGameStore();
  const view = useViewStore();
  const settings = useSettingsStore();

  /** The engine would not start, even after its own retries. */
  const stuck = ref(false);
  const attempt = ref(0);

  async function reply(match: SavedMatch, signal: AbortSignal): Promise<void> {
    const legal = movesIn(match.game);
    const forced = legal.length === 1;
    const search = (): Promise<Move> =>
      askEngine('move', match.game, { level: match.options.level }, signal);
    try {
      const [move] = await Promise.all([forced ? legal[0] : search(), letMoveLand(match, forced)]);
      if (!signal.aborted) await game.play(move, match);
    } catch {
      if (!signal.aborted) stuck.value = true;
    }
  }

  /** He waits for the player's piece to land, and where he has a choice, one beat more. */
  function letMoveLand({ game: { last } }: SavedMatch, forced: boolean): Promise<void> {
    const beats = (last ? 1 : 0) + (forced ? 0 : 1);
    return new Promise((resolve) => setTimeout(resolve, beats * settings.hopMs));
  }

  watch(
    [() => game.match, () => view.playing, attempt],
    ([match, playing], _, onCleanup) => {
      stuck.value = false;
      if (!match || !playing || game.result) return;
      if (!game.otisToMove) {
        if (match.options.opponent === 'otis') warmEngine(match.game);
        return;
      }
      const search = new AbortController();
      onCleanup(() => search.abort());
      void reply(match, search.signal);
    },
    { immediate: true },
  );

  return { stuck, retry: () => void attempt.value++ };
});
