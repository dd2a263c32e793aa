/* Facts about the endings that come from an independent computation, not from this generator. */
import type { Material } from '@/engine/endgame/indexing';
import type { Position } from '@/engine/rules/position';
import { positionOf } from '../shared/position';
import { readTsv } from '../shared/tsv';

export interface Counts {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  readonly longestWin: number;
}

export interface KnownEnding {
  readonly name: string;
  readonly position: Position;
  /** Null for a draw. */
  readonly pliesToWin: number | null;
}

export const COUNTS: readonly { material: Material; counts: Counts }[] = read('counts').map(
  (row) => ({
    material: [row.mover_men, row.mover_kings, row.opp_men, row.opp_kings].map(Number),
    counts: {
      wins: Number(row.wins),
      draws: Number(row.draws),
      losses: Number(row.losses),
      longestWin: Number(row.longest_win_plies),
    },
  }),
);

/** Textbook endings. */
export const NAMED_ENDINGS: readonly KnownEnding[] = read('named-endings').map(toEnding);

/** Endings in which one move alone wins, or alone draws. */
export const ONLY_MOVES: readonly (KnownEnding & { move: string })[] = read('only-moves').map(
  (row) => ({ ...toEnding(row), move: row.only_move }),
);

function read(name: string): Record<string, string>[] {
  return readTsv(new URL(`reference/${name}.tsv`, import.meta.url));
}

function toEnding({ name, fen, plies_to_win: plies }: Record<string, string>): KnownEnding {
  return { name: name ?? fen, position: positionOf(fen), pliesToWin: plies ? Number(plies) : null };
}
