import { describe, expect, it } from 'vitest';
import { startGame } from '@/engine/game/game';
import { byStandstill, byTables } from '@/tools/match/adjudication';
import { EngineProcess } from '@/tools/match/engine-process';
import { listFixtures } from '@/tools/match/match';
import { describeScore, scoreOf } from '@/tools/match/score';
import { loadTables } from '@/tools/shared/node-tables';
import { positionOf } from '../../engine/notation/samples';

const gameAt = (fen, quietPlies = 0) => ({ ...startGame(positionOf(fen)), quietPlies });

it('a full match plays each of the 156 openings with both colours', () => {
  const fixtures = listFixtures(312, 1);
  expect(new Set(fixtures.map(({ opening }) => opening.number)).size).toBe(156);
  expect(new Set(fixtures.map(({ opening, side }) => opening.number + side)).size).toBe(312);
  expect(fixtures.every(({ opening }) => opening.game.ply === 3)).toBe(true);
});

describe('the score', () => {
  const clocks = [
    { moves: 10, ms: 200 },
    { moves: 20, ms: 100 },
  ];
  const describePairs = (...pairs) =>
    describeScore(
      scoreOf(
        pairs.flatMap((pair, opening) => pair.map((points) => ({ opening, points, clocks }))),
      ),
    );

  it('has the margin of the mean of the openings', () => {
    // The openings score 1, 0.5 and 0.75: a deviation of 0.25, and 1.96 × 0.25 / √3 is 0.283.
    expect(describePairs([1, 1], [0, 1], [0.5, 1])).toBe(
      '+4 =1 -1, 75.0% ± 28.3%, 20.0 and 5.0 ms a move',
    );
  });

  it('has no margin after one opening', () => {
    expect(describePairs([1, 0])).toBe('+1 =0 -1, 50.0%, 20.0 and 5.0 ms a move');
  });
});

describe('adjudication', () => {
  it('by the tables waits for its number of pieces', async () => {
    const rule = byTables(await loadTables(), 4);
    const fens = ['W:WK29,K30:BK1', 'B:WK29,K30:BK1', 'B:WK19,K23:B12,K28'];
    expect(fens.map((fen) => rule(gameAt(fen)).winner)).toEqual(['white', 'white', null]);
    expect(rule(gameAt('W:WK29,K30,K31:BK1,K5'))).toBeNull();
  });

  it('of a standstill needs the plies and equal pieces', () => {
    const rule = byStandstill(20);
    expect(rule(gameAt('W:WK29:BK1', 20))).toEqual({ winner: null, cause: 'standstill' });
    expect(rule(gameAt('W:WK29:BK1', 19))).toBeNull();
    expect(rule(gameAt('W:WK29,K30:BK1', 20))).toBeNull();
  });
});

it('a program that never answers is given up on', async () => {
  const silent = new EngineProcess(`"${process.execPath}" -e "process.stdin.resume()"`);
  expect(await silent.ask('go', 1)).toEqual({ ok: false, error: 'gave no answer in 1 ms' });
  silent.stop();
});
