import { expect, test } from 'vitest';
import { startGame } from '@/engine/game/game';
import { makeFen } from '@/engine/notation/fen';
import { makeMoveText } from '@/engine/notation/move-text';
import { seededRandom } from '@/engine/random';
import { WIN } from '@/engine/search/score';
import { missedStrokes, STROKES } from '@/tools/bench/strokes';
import { positionOf } from '@/tools/shared/position';
import { mineStroke } from '@/tools/strokes/mine';
import { proveStroke } from '@/tools/strokes/prove';
import { preparedEngine } from '../engine/search/engines';

test('the rules prove every stroke of the bench, at its length', () => {
  expect(new Set(STROKES.map(({ fen }) => fen)).size).toBeGreaterThan(300);
  for (const { fen, move, plies } of STROKES) {
    const stroke = proveStroke(positionOf(fen), 13);
    expect([fen, stroke && makeMoveText(stroke.move), stroke?.plies]).toEqual([fen, move, +plies]);
  }
});

test('a win that leaves the loser a choice of steps is no stroke', () => {
  expect(proveStroke(positionOf('W:WK29,K30:BK1'), 13)).toBeNull();
});

test('the miner makes the bench again from its seed', () => {
  const first = STROKES.find(({ blunder }) => blunder)!;
  expect(makeFen(mineStroke(9, seededRandom(1)).position)).toBe(first.fen);
});

test('ten plies see every stroke, for the mover and against him', async () => {
  expect(missedStrokes(await preparedEngine())).toEqual([]);
});

test('the pieces that a stroke gives up are not taken for a stroke by the defender', async () => {
  const game = startGame(positionOf('W:W12,17,19,22,23,K25:B1,K4,K9,10,K26,K27'));
  const { move, score } = (await preparedEngine()).analyse(game, { depth: 7 });
  expect([makeMoveText(move), score]).toEqual(['17-13', WIN - 11]);
});
