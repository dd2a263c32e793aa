import { describe, expect, it } from 'vitest';
import { historyOf, movesIn, outcomeOf, playMove } from '@/engine/game/game';
import { gameOf } from '../../support/games';

const THERE_AND_BACK = '1-5 32-28 5-1 28-32 ';
const after = (game, path) =>
  playMove(
    game,
    movesIn(game).find((move) => move.path.join('-') === path),
  );

describe('the end of a game', () => {
  it('is a loss with no pieces', () => {
    expect(outcomeOf(gameOf('B:W26:B22', '22x31'))).toEqual({
      winner: 'black',
      cause: 'no-pieces',
    });
  });

  it('is a loss for a blocked side, but only on its turn', () => {
    expect(outcomeOf(gameOf('W:W29:B22,25'))).toEqual({ winner: 'black', cause: 'blocked' });
    expect(outcomeOf(gameOf('W:WK27:B28', '27-32'))).toEqual({ winner: 'white', cause: 'blocked' });
    expect(outcomeOf(gameOf('W:W19:B3,8,16', '19x12'))).toBeNull();
  });

  it('is a draw at the third time of a position, and no sooner', () => {
    const outcomes = historyOf(gameOf('B:WK32:BK1', THERE_AND_BACK.repeat(2))).map(outcomeOf);
    expect(outcomes).toEqual([...Array(8).fill(null), { winner: null, cause: 'repetition' }]);
  });

  it('is a draw at the eightieth quiet ply, and no sooner', () => {
    const at79 = after({ ...gameOf('B:WK32:BK1'), quietPlies: 78 }, '1-5');
    expect(outcomeOf(at79)).toBeNull();
    expect(outcomeOf(after(at79, '32-28'))).toEqual({ winner: null, cause: 'forty-moves' });
  });

  it('is a loss, not a draw, when both fall on one move', () => {
    const blocked = after({ ...gameOf('W:WK27:B28'), quietPlies: 79 }, '27-32');
    expect(blocked.quietPlies).toBe(80);
    expect(outcomeOf(blocked)).toEqual({ winner: 'white', cause: 'blocked' });
  });

  it.each([
    ['an uncrowned piece moves', 'B:WK32:BK1,12', '12-16'],
    ['a piece is crowned', 'B:WK4:BK1,25', '25-30'],
    ['a king captures', 'B:WK32,6:BK1', '1-10'],
  ])('restarts the count when %s', (_, fen, path) => {
    expect(after({ ...gameOf(fen), quietPlies: 79 }, path).quietPlies).toBe(0);
  });
});
