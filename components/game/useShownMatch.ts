import { computed, type ComputedRef, shallowRef } from 'vue';
import type { Game } from '@/engine/game/game';
import type { Match } from '@/engine/game/match';
import { useGameStore } from '@/stores/game';
import { momentsBetween, sameMoment } from '../board/drawn-pieces';

/**
 * The match as far as the board has drawn it. The cookies trail the saved game while they move,
 * and the plates, Otis's reactions and the result wait for them.
 */
export function useShownMatch(): {
  shown: ComputedRef<Match | null>;
  onDrawn: (moment: Game) => void;
} {
  const game = useGameStore();
  const drawn = shallowRef(game.match?.game);

  const shown = computed<Match | null>((before) => {
    const { match } = game;
    const moment = drawn.value;
    if (!match || !moment || !before || sameMoment(moment, match.game)) return match;
    const passedOnTheWay =
      !sameMoment(moment, before.game) && momentsBetween(moment, match.game).length > 0;
    return passedOnTheWay ? { ...match, game: moment, concession: null } : before;
  });

  return { shown, onDrawn: (moment) => void (drawn.value = moment) };
}
