import { type Game, outcomeOf, playMove, startGame } from '@/engine/game/game';
import { seededRandom } from '@/engine/random';
import type { Move } from '@/engine/rules/moves';
import { Engine, type EngineHost } from '@/engine/search/engine';
import { readData } from '@/tools/shared/data-files';

/** A clock that moves on at each reading, which the search takes about every thousand nodes. */
export function tickingClock(msAReading: number) {
  let time = 0;
  return () => (time += msAReading);
}

export async function preparedEngine(host: Partial<EngineHost> = {}, game = startGame()) {
  const engine = new Engine({
    now: tickingClock(40),
    random: seededRandom(1),
    readData,
    onFault: (message) => {
      throw new Error(message);
    },
    ...host,
  });
  await engine.prepare(game);
  return engine;
}

/** Plays to the end, `first` having the move in `game`. */
export function playOut(game: Game, first: (game: Game) => Move | null, second = first) {
  let now = game;
  while (!outcomeOf(now))
    now = playMove(now, ((now.ply - game.ply) % 2 === 0 ? first : second)(now)!);
  return { ...outcomeOf(now)!, plies: now.ply - game.ply };
}
