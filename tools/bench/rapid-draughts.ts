/* The npm package that the bench compares with, from the start position. */
import {
  EnglishDraughts,
  EnglishDraughtsComputerFactory,
  type EnglishDraughtsEngine,
  EnglishDraughtsEngineFactory,
} from 'rapid-draughts/english';
import { measure, type Measurement } from './measure';

/** Like ours, it counts the last ply's moves without playing them. */
export function rivalPerft(depth: number, engine = EnglishDraughtsEngineFactory.setup()): number {
  if (depth === 1) return engine.moves.length;
  let leaves = 0;
  for (const move of engine.moves) {
    const next = engine.clone();
    next.move(move);
    leaves += rivalPerft(depth - 1, next);
  }
  return leaves;
}

/** It reports no nodes, so a first search counts the moves it plays and a second is timed. */
export async function measureRivalSearch(depth: number): Promise<Measurement> {
  const search = (): Promise<unknown> =>
    EnglishDraughtsComputerFactory.alphaBeta({ maxDepth: depth })(EnglishDraughts.setup());
  const prototype: EnglishDraughtsEngine = Object.getPrototypeOf(
    EnglishDraughtsEngineFactory.setup(),
  );
  const { move } = prototype;
  let nodes = 0;
  prototype.move = function (played) {
    nodes++;
    move.call(this, played);
  };
  await search();
  prototype.move = move;
  return measure(() => search().then(() => nodes));
}
