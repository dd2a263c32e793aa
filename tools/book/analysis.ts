import { appendFileSync, existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import { type Game, movesIn } from '@/engine/game/game';
import { makeFen } from '@/engine/notation/fen';
import type { Searcher } from '@/engine/search/types';

/** A number for every legal move, higher if better for its mover, in the order of `movesIn`. */
export type Analyst = (game: Game) => readonly number[];

/** A first look takes this share of the nodes, and sorts out the moves that need no more. */
const GLANCE_SHARE = 1 / 20;
const HOPELESS_MARGIN = 15;

/** Limited by nodes and begun afresh for each position, so the scores can be repeated. */
export function searchingAnalyst(searcher: Searcher, nodesAMove: number): Analyst {
  return (game) => {
    searcher.newGame();
    const moves = movesIn(game);
    const score = (at: number, nodes: number): number =>
      searcher.analyse(game, { nodes, only: [moves[at]] }).score;
    const glances = moves.map((_, at) => score(at, nodesAMove * GLANCE_SHARE));
    const hopeless = Math.max(...glances) - HOPELESS_MARGIN;
    return glances.map((glance, at) => (glance < hopeless ? glance : score(at, nodesAMove)));
  };
}

/** Keeps each position's scores as a line of `file`, so that a run can stop and carry on. */
export function remembering(analyst: Analyst, file: string): Analyst {
  mkdirSync(dirname(file), { recursive: true });
  const text = existsSync(file) ? readFileSync(file, 'utf8') : '';
  // A line ends in a full stop, so one that an interruption cut short does not match.
  const lines = text.matchAll(/^(\S+) ((?:-?\d+,)*-?\d+)\.$/gm);
  const known = new Map([...lines].map(([, fen, list]) => [fen, list.split(',').map(Number)]));
  return (game) => {
    const fen = makeFen(game.position);
    if (!known.has(fen)) {
      known.set(fen, [...analyst(game)]);
      appendFileSync(file, `\n${fen} ${known.get(fen)!.join(',')}.`);
    }
    return known.get(fen)!;
  };
}
