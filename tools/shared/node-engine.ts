import { startGame } from '../../engine/game/game';
import { seededRandom } from '../../engine/random';
import { Engine } from '../../engine/search/engine';
import { readData } from './data-files';

/** The worker's engine with all its data loaded. Without a seed it varies from run to run. */
export async function createNodeEngine(seed?: number): Promise<Engine> {
  const engine = new Engine({
    now: () => performance.now(),
    random: seed === undefined ? Math.random : seededRandom(seed),
    readData,
    onFault: (message) => console.error(message),
  });
  await engine.prepare(startGame());
  return engine;
}
