import { describe, expect, it } from 'vitest';
import { BOOK_FILE, openBook, parseBook } from '@/engine/book/book';
import { movesIn, movesPlayed, playMove, startGame } from '@/engine/game/game';
import { makeFen } from '@/engine/notation/fen';
import { replayMoves } from '@/engine/notation/game-text';
import { makeMoveText } from '@/engine/notation/move-text';
import { seededRandom } from '@/engine/random';
import { START_POSITION } from '@/engine/rules/position';
import { packBook } from '@/tools/book/pack';
import { readData } from '@/tools/shared/data-files';

/** The three-move openings that tournaments bar as lost. */
const BARRED = [
  '9-13 21-17 10-14',
  '9-13 23-18 10-14',
  '9-13 24-19 10-15',
  '9-13 24-20 12-16',
  '9-14 22-18 12-16',
  '9-14 22-18 14-17',
  '9-14 23-19 10-15',
  '9-14 24-19 10-15',
  '10-14 24-19 11-15',
  '10-15 21-17 9-14',
  '10-15 22-17 9-14',
  '10-15 24-20 11-16',
  '11-15 21-17 10-14',
  '11-16 21-17 10-14',
  '11-16 22-18 10-15',
  '11-16 24-19 10-15',
  '12-16 23-18 9-14',
  '12-16 23-19 16x23',
];

const start = startGame();
const [rare, common] = movesIn(start);
const pack = (...moves) => packBook(new Map([[makeFen(START_POSITION), moves]]));
const bytes = pack({ move: rare, weight: 10 }, { move: common, weight: 30 });

describe('a book', () => {
  const book = parseBook(bytes).value;

  it('picks moves in proportion to their weights', () => {
    const picks = [0, 0.24, 0.25, 0.999].map((chance) => book.pick(start, () => chance));
    expect(picks).toEqual([rare, rare, common, common]);
  });

  it('has no move outside its positions, or under the house rule', () => {
    expect(book.pick(playMove(start, rare), () => 0)).toBeNull();
    expect(book.pick(startGame(START_POSITION, 'optional'), () => 0)).toBeNull();
  });

  it('offers only its legal moves when it is opened unchecked', () => {
    const unchecked = openBook(
      pack({ move: { path: [1, 5] }, weight: 9 }, { move: rare, weight: 1 }),
    );
    expect(unchecked.value.movesFor(start)).toEqual([{ move: rare, weight: 1 }]);
  });

  it.each([
    ['another file', bytes.with(0, 0), 'wrong-file'],
    ['a cut file', bytes.subarray(0, -1), 'truncated'],
    ['a bad position', bytes.with(7, 0), 'damaged'],
    ['an illegal move', pack({ move: { path: [1, 5] }, weight: 1 }), 'damaged'],
    ['a move of no weight', pack({ move: rare, weight: 0 }), 'damaged'],
  ])('refuses %s', (_, bad, kind) => {
    expect(parseBook(bad).error).toEqual({ kind, message: expect.stringContaining(BOOK_FILE) });
  });
});

describe('the committed book', async () => {
  const book = parseBook(await readData(BOOK_FILE)).value;
  const followBook = (game) => book.movesFor(game).map(({ move }) => playMove(game, move));

  it('answers every first move', () => {
    const unanswered = movesIn(start).filter((move) => !book.pick(playMove(start, move), () => 0));
    expect(unanswered.map(makeMoveText)).toEqual([]);
  });

  it('varies its games', () => {
    const random = seededRandom(1);
    const leave = (game) => {
      const legal = movesIn(game);
      const move = legal.length === 1 ? legal[0] : book.pick(game, random);
      return move ? leave(playMove(game, move)) : makeFen(game.position);
    };
    expect(new Set(Array.from({ length: 100 }, () => leave(start))).size).toBeGreaterThan(40);
  });

  it('does not play 3-8 in the line where 29-25 refutes it', () => {
    const game = replayMoves(start, '11-16 21-17 9-13 25-21 8-11 24-20'.split(' '));
    expect(book.movesFor(game).map(({ move }) => makeMoveText(move))).toEqual(['16-19']);
  });

  it('never plays itself into an opening that is barred as lost', () => {
    const reached = followBook(start).flatMap(followBook).flatMap(followBook);
    const lines = reached.map((game) => movesPlayed(game).map(makeMoveText).join(' '));
    expect(lines.length).toBeGreaterThan(10);
    expect(lines.filter((line) => BARRED.includes(line))).toEqual([]);
  });
});
