/* Plays the engine against itself, and looks at each position for a puzzle. */
import type { Puzzle } from '../../engine/coach/puzzles/puzzle';
import { type Game, outcomeOf, playMove, startGame } from '../../engine/game/game';
import type { Move } from '../../engine/rules/moves';
import { countPieces } from '../../engine/rules/position';
import type { Searcher } from '../../engine/search/types';
import { compose, leadOf, type Standard } from './compose';

type Player = 'gentle' | 'steady' | 'careful';

/** Gentle walks into two-for-ones; it takes better players to leave a long shot or a close ending. */
const PAIRINGS: readonly (readonly [Player, Player])[] = [
  ['gentle', 'gentle'],
  ['gentle', 'steady'],
  ['steady', 'gentle'],
  ['steady', 'steady'],
  ['steady', 'steady'],
  ['steady', 'steady'],
  ['careful', 'steady'],
  ['steady', 'careful'],
];
const CAREFUL_NODES = 200;
const GLANCE: Standard = { nodes: 1000, wins: 70, fails: 45 };
const LOOK: Standard = { nodes: 15_000, wins: 85, fails: 30 };

const FIRST_PLY = 8;
const DECIDED_LEAD = 4;
const SHUFFLING_PLIES = 14;
/** A chance that is missed often stays on the board for a while, and is still the same puzzle. */
const PLIES_BETWEEN_PUZZLES = 10;

function moveOf(searcher: Searcher, game: Game, player: Player): Move | null {
  return player === 'careful'
    ? searcher.analyse(game, { nodes: CAREFUL_NODES }).move
    : searcher.choose(game, player).move;
}

function isWorthPlaying(game: Game): boolean {
  const { position } = game;
  return (
    !outcomeOf(game) &&
    game.quietPlies < SHUFFLING_PLIES &&
    Math.abs(leadOf(position)) < DECIDED_LEAD &&
    // Steady searches long for the win against a last piece.
    Math.min(countPieces(position, 'black'), countPieces(position, 'white')) > 1
  );
}

/** The puzzles of one game, by short searches. They have still to be proved by a deep one. */
export function prospect(searcher: Searcher, gameNumber: number): Puzzle[] {
  const players = PAIRINGS[gameNumber % PAIRINGS.length];
  const found: Puzzle[] = [];
  let nextLook = FIRST_PLY;
  for (let game = startGame(); isWorthPlaying(game);) {
    const start = startGame(game.position);
    const puzzle =
      game.ply >= nextLook && compose(searcher, start, GLANCE) && compose(searcher, start, LOOK);
    if (puzzle) {
      found.push(puzzle);
      nextLook = game.ply + PLIES_BETWEEN_PUZZLES;
    }
    const move = moveOf(searcher, game, players[game.ply % 2]);
    if (!move) break;
    game = playMove(game, move);
  }
  return found;
}
