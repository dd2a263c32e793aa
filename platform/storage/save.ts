import type { Match, Opponent } from '@/engine/game/match';
import { NO_RECORDS, type Records } from '@/engine/game/records';
import type { JumpRule } from '@/engine/rules/moves';
import type { Side } from '@/engine/rules/squares';
import type { Level } from '@/engine/search/types';

/** The settings that belong to a game, and so wait for the next one. */
export interface GameSettings {
  readonly opponent: Opponent;
  readonly level: Level;
  readonly side: Side | 'taking-turns';
  readonly rule: JumpRule;
}

export interface Settings extends GameSettings {
  readonly speed: 'leisurely' | 'normal' | 'quick';
  readonly labels: 'none' | 'letters' | 'numbers';
  readonly reducedMotion: 'system' | 'on' | 'off';
  /** The master switch, over both effects and ambient. */
  readonly sound: boolean;
  readonly effects: boolean;
  readonly ambient: boolean;
  /** From 0 to 1. */
  readonly volume: number;
  readonly toolbarOpens: 'popup' | 'panel';
}

export interface SavedMatch extends Match {
  /** New with every change. It is random, not a count, so none recurs after the data is cleared. */
  readonly revision: string;
}

export interface PuzzleProgress {
  /** The FEN of each solved puzzle, which outlasts any reordering of the collection. */
  readonly solved: readonly string[];
  /** How the player has been doing lately, from 0 to 1. */
  readonly skill: number;
}

/** What could not be read in full. `moves` means that the game was cut at its last legal move. */
export type DamagedPart = 'settings' | 'records' | 'puzzles' | 'game' | 'moves' | 'other';

/** Everything that the extension keeps. It is one value, so that every write is all or nothing. */
export interface Save {
  readonly settings: Settings;
  /** Null until the first game. */
  readonly match: SavedMatch | null;
  readonly paused: boolean;
  /** The totals of earlier games; the current one joins them when the next begins. */
  readonly records: Records;
  readonly puzzles: PuzzleProgress;
  /** Kept until the player has dismissed the notice, so that a closed popup cannot swallow it. */
  readonly damaged: readonly DamagedPart[];
}

export const EMPTY_SAVE: Save = {
  settings: {
    opponent: 'otis',
    level: 'gentle',
    side: 'black',
    rule: 'compulsory',
    speed: 'normal',
    labels: 'none',
    reducedMotion: 'system',
    sound: false,
    effects: true,
    ambient: true,
    volume: 0.6,
    toolbarOpens: 'popup',
  },
  match: null,
  paused: false,
  records: NO_RECORDS,
  puzzles: { solved: [], skill: 0 },
  damaged: [],
};
