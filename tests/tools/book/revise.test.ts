import { expect, it } from 'vitest';
import { parseBook } from '@/engine/book/book';
import { movesIn, playMove, startGame } from '@/engine/game/game';
import { makeFen } from '@/engine/notation/fen';
import { sameMove } from '@/engine/rules/moves';
import { packBook } from '@/tools/book/pack';
import { reviseBook, revisingAnalyst } from '@/tools/book/revise';

const NODES = 100;
const start = startGame();
const answering = playMove(start, movesIn(start)[0]);
const [trap, sound, deep] = movesIn(answering);

/** The trap looks best until it is searched alone. A longer search of the other moves finds `deep`. */
const searcher = (deepScore) => ({
  newGame() {},
  analyse(_, { nodes, only }) {
    if (nodes > NODES) return { score: deepScore, move: deep };
    return only ? { score: sameMove(only[0], sound) ? -2 : -20 } : { score: 0, move: trap };
  },
});

function revised(answers, deepScore) {
  const entry = (game, moves) => [
    makeFen(game.position),
    moves.map((move) => ({ move, weight: 5 })),
  ];
  const bytes = packBook(new Map([entry(start, movesIn(start)), entry(answering, answers)]));
  const book = parseBook(bytes).value;
  const rows = reviseBook(book, revisingAnalyst(book, searcher(deepScore), NODES)).values();
  return [...rows].map((moves) => moves.map(({ move }) => move));
}

it('drops a move that falls short when searched alone, but no first move', () => {
  expect(revised([trap, sound])).toEqual([movesIn(start), [sound]]);
});

it('replaces the last move only with one that a longer search finds better', () => {
  expect(revised([trap], -10)[1]).toEqual([deep]);
  expect(revised([trap], -30)[1]).toEqual([trap]);
});
