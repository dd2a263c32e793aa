/* Quick versions of `npm run endgames -- check`: limited by nodes, and with the tables defending. */
import { describe, expect, it } from 'vitest';
import { DRAW } from '@/engine/endgame/tables';
import { movesIn } from '@/engine/game/game';
import { pick, seededRandom } from '@/engine/random';
import { missedOnlyMoves, playEndings } from '@/tools/endgames/check';
import { perfectPlayer } from '@/tools/endgames/play-out';
import { NAMED_ENDINGS } from '@/tools/endgames/reference';
import { DRAWN } from '@/tools/endgames/solution';
import { createNodeEngine } from '@/tools/shared/node-engine';
import { loadTables } from '@/tools/shared/node-tables';
import { boardOf } from '../../engine/endgame/positions';
import { positionOf } from '../../engine/notation/samples';

const LONG_WINS = [
  ['B:WK2,K32:B4,K5,17', 79],
  ['B:WK12,24:B4,15,27', 77],
  ['B:W10,18:B11,16,26', 75],
  ['B:WK4,K24:B10,20,27', 73],
  ['B:W11,24:B9,15,25', 71],
  ['B:WK6,27:B11,21,K29', 69],
  ['B:WK2,29:B6,27,28', 67],
  ['B:WK1,K22:B5,K11,K21', 135],
  ['B:WK17,K21:B2,K5,15', 65],
  ['B:W9,13:B17,23,26', 63],
  ['B:WK7,K29:BK4,K8,K21', 67],
].map(([fen, pliesToWin]) => ({ name: fen, position: positionOf(fen), pliesToWin }));

const tables = await loadTables();
const engine = await createNodeEngine(1);

function oracle(position) {
  const board = boardOf(position);
  return tables.result(board, 0) === DRAW ? DRAWN : tables.plies(board, 0);
}

const defender = () => perfectPlayer(oracle, seededRandom(1));
const otis = (game) => engine.analyse(game, { nodes: 20_000 }).move;

describe('the engine', () => {
  it('finds every only move', () => {
    expect(missedOnlyMoves(otis)).toEqual([]);
  });

  it('wins the named wins and holds the named draws', () => {
    expect(playEndings(NAMED_ENDINGS, otis, defender()).failures).toEqual([]);
  });

  it('drives long five-piece wins home within the draw rules', () => {
    expect(playEndings(LONG_WINS, otis, defender()).failures).toEqual([]);
  });

  it('loses a four-piece ending no sooner than it must', () => {
    const [firstPosition] = NAMED_ENDINGS;
    expect(playEndings([firstPosition], defender(), otis)).toEqual({
      failures: [],
      plies: 61,
      perfectPlies: 61,
    });
  });
});

it('the trials fail a player who moves at random', () => {
  const random = seededRandom(1);
  const careless = (game) => pick(movesIn(game), random);
  expect(missedOnlyMoves(careless).length).toBeGreaterThan(100);
  const { failures } = playEndings(NAMED_ENDINGS, careless, defender());
  expect(failures).toContainEqual(expect.stringContaining('First Position, a win in 61 for white'));
  expect(failures).toContainEqual(expect.stringContaining("Payne's Draw, a draw for white"));
});
