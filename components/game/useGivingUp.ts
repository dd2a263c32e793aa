import type { GameSettings } from '@/platform/storage/save';
import { useGameStore } from '@/stores/game';
import { useViewStore } from '@/stores/view';
import { playerName } from './match-words';

export interface GivingUp {
  /** Runs `replace`, which starts another game, asking first if one is unfinished. */
  replaceGame(title: string, yes: string, replace: () => unknown): void;
  startNewGame(chosen?: Partial<GameSettings>): void;
  restart(): void;
  resign(): void;
}

/** Every way of giving up an unfinished game asks first. */
export function useGivingUp(): GivingUp {
  const game = useGameStore();
  const view = useViewStore();
  const no = 'Keep playing';

  function replaceGame(title: string, yes: string, replace: () => unknown): void {
    const text = 'Your unfinished game will be cleared away. It will not count as a loss.';
    if (game.unfinished) return view.ask({ title, text, yes, no, onYes: replace });
    view.closeDialog();
    replace();
  }

  function resign(): void {
    const { match } = game;
    if (!match) return;
    const loser = playerName(match, match.game.position.turn);
    const text =
      match.options.opponent === 'friend'
        ? `${loser} gives up, and the other player wins.`
        : `Otis wins this game${match.practice ? '' : ', and it counts as a loss'}.`;
    view.ask({ title: 'Resign?', text, yes: 'Resign', no, onYes: game.resign });
  }

  return {
    replaceGame,
    resign,
    startNewGame: (chosen) =>
      replaceGame('Start a new game?', 'New game', () => game.newGame(chosen)),
    restart: () => replaceGame('Restart?', 'Restart', game.restart),
  };
}
