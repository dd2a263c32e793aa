import { type Game, outcomeOf, playMove, startGame } from '../../engine/game/game';
import { makeGameText } from '../../engine/notation/game-text';
import { createNodeEngine } from '../shared/node-engine';
import { report, type Rig } from './rig';

const PLIES = 60;

/** Steady against itself, which makes the mistakes of a real game. */
async function casualGame(): Promise<Game> {
  const engine = await createNodeEngine(1);
  let game = startGame();
  while (game.ply < PLIES) {
    game = playMove(game, engine.choose(game, 'steady').move!);
    if (outcomeOf(game)) game = startGame();
  }
  return game;
}

export async function measureReview(rig: Rig): Promise<void> {
  const page = await rig.openGame({ moves: makeGameText(await casualGame()).moves.join(' ') });
  await page.getByRole('button', { name: 'Menu' }).click();
  const start = performance.now();
  await page.getByRole('button', { name: 'Review with Otis' }).click();
  await page
    .getByText(/that mattered|stood out/)
    .first()
    .waitFor({ timeout: 120_000 });
  report(
    `Reviewing a game of ${PLIES} plies`,
    `${((performance.now() - start) / 1000).toFixed(1)} s`,
  );
}
