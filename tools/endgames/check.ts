/* Trials of an engine's endgame play. Each returns a line for every position that it fails. */
import {
  type Material,
  materialsUpTo,
  MAX_TABLE_PIECES,
  piecesIn,
} from '@/engine/endgame/indexing';
import { outcomeOf, startGame } from '@/engine/game/game';
import { makeFen } from '@/engine/notation/fen';
import { makeMoveText } from '@/engine/notation/move-text';
import { pick, type Random } from '@/engine/random';
import { BLACK, BOARD_SIZE, KINGS, WHITE } from '@/engine/rules/generator';
import type { Position } from '@/engine/rules/position';
import { opponentOf } from '@/engine/rules/squares';
import { type Chooser, playOut } from './play-out';
import { type KnownEnding, ONLY_MOVES } from './reference';
import type { Solution } from './solution';

export interface Trial {
  readonly failures: readonly string[];
  /** Over the wins that were converted: the plies taken, and the fewest that would have done. */
  readonly plies: number;
  readonly perfectPlies: number;
}

export function missedOnlyMoves(player: Chooser): string[] {
  return ONLY_MOVES.flatMap(({ name, position, move }) => {
    const played = makeMoveText(player(startGame(position)));
    return played === move ? [] : [`${name}: played ${played}, not ${move}`];
  });
}

/** The player must win each win, and hold each draw from both sides. */
export function playEndings(
  endings: readonly KnownEnding[],
  player: Chooser,
  opponent: Chooser,
): Trial {
  const trial = { failures: [] as string[], plies: 0, perfectPlies: 0 };
  for (const { name, position, pliesToWin } of endings) {
    const { turn } = position;
    for (const side of pliesToWin === null ? [turn, opponentOf(turn)] : [turn]) {
      const end = playOut(position, side, player, opponent);
      const { winner, cause } = outcomeOf(end)!;
      if (winner !== (pliesToWin === null ? null : side)) {
        const aim = pliesToWin === null ? 'a draw' : `a win in ${pliesToWin}`;
        trial.failures.push(`${name}, ${aim} for ${side}: ${cause} after ${end.ply} plies`);
      } else if (pliesToWin !== null) {
        trial.plies += end.ply;
        trial.perfectPlies += pliesToWin;
      }
    }
  }
  return trial;
}

/**
 * Five-piece wins, spread over the lengths up to `longest` plies and over the materials that have
 * them. Drawn evenly over the positions, they would be mostly short wins with a large lead.
 */
export function sampleWins(
  solution: Solution,
  count: number,
  longest: number,
  random: Random,
): KnownEnding[] {
  const materials = materialsUpTo(MAX_TABLE_PIECES).filter(
    (material) => piecesIn(material) === MAX_TABLE_PIECES,
  );
  const lengths = Math.ceil(longest / 2);
  return Array.from({ length: count }, (_, sample) => {
    const plies = 2 * (lengths - 1 - Math.floor((sample * lengths) / count)) + 1;
    const position = findWin(solution, materials, plies, random);
    return { name: makeFen(position), position, pliesToWin: plies };
  });
}

function findWin(
  solution: Solution,
  materials: readonly Material[],
  plies: number,
  random: Random,
): Position {
  const board = new Int32Array(BOARD_SIZE);
  for (;;) {
    const { ending, values } = solution.of(pick(materials, random));
    const index = values.indexOf(plies, Math.floor(random() * ending.size));
    if (index < 0) continue;
    ending.place(index, board);
    return { black: board[BLACK], white: board[WHITE], kings: board[KINGS], turn: 'black' };
  }
}
