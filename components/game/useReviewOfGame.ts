import { useGameStore } from '@/stores/game';
import { useViewStore } from '@/stores/view';

/** Returns what opens the review of the saved game, as far as it has gone. */
export function useReviewOfGame(): () => void {
  const game = useGameStore();
  const view = useViewStore();
  return () => {
    const { match } = game;
    if (!match) return;
    const player = match.options.opponent === 'otis' ? match.options.side : null;
    view.show({
      name: 'review',
      subject: { game: match.game, player, concession: match.concession },
    });
  };
}
