/* The stored form of a Save, as docs/storage.md describes it. */
import * as v from 'valibot';
import { startGame } from '@/engine/game/game';
import { type LevelRecord, NO_RECORDS, type Records } from '@/engine/game/records';
import { parseFen } from '@/engine/notation/fen';
import { makeGameText, replayMoves } from '@/engine/notation/game-text';
import type { Level } from '@/engine/search/types';
import { FORMAT_VERSION, migrate, type Stored } from './migrations';
import {
  type DamagedPart,
  EMPTY_SAVE,
  type PuzzleProgress,
  type Save,
  type SavedMatch,
  type Settings,
} from './save';
import * as schemas from './schemas';

export type Reading =
  { readonly kind: 'sound' | 'repaired'; readonly save: Save } | { readonly kind: 'newer' };

type Damage = Set<DamagedPart>;

export function makeStored({ match, ...rest }: Save): Stored {
  return { version: FORMAT_VERSION, ...rest, match: match && makeStoredMatch(match) };
}

function makeStoredMatch({ game, ...rest }: SavedMatch): Stored {
  const { start, moves } = makeGameText(game);
  return { ...rest, start, moves };
}

/** Reads whatever storage holds, keeping every part that is sound. */
export function parseStored(value: unknown): Reading {
  if (value === undefined) return { kind: 'sound', save: EMPTY_SAVE };
  const damage: Damage = new Set();
  const { version, paused, damaged } = salvage(damage, 'other', value, schemas.SAVE_FIELDS, {
    version: FORMAT_VERSION,
    paused: false,
    damaged: [],
  });
  if (version > FORMAT_VERSION) return { kind: 'newer' };

  const stored = migrate(fieldsOf(value), version);
  const defaults = EMPTY_SAVE.settings;
  const settings = salvage(damage, 'settings', stored.settings, schemas.SETTINGS_FIELDS, defaults);
  const save: Save = {
    settings,
    match: parseMatch(damage, stored.match, settings),
    paused,
    records: parseRecords(damage, fieldsOf(stored.records)),
    puzzles: parsePuzzles(damage, stored.puzzles),
    damaged: [...new Set([...damaged, ...damage])],
  };
  return { kind: damage.size > 0 ? 'repaired' : 'sound', save };
}

function parseMatch(damage: Damage, value: unknown, settings: Settings): SavedMatch | null {
  if (value === null) return null;
  const { start, moves, options: storedOptions } = fieldsOf(value);
  const position = typeof start === 'string' && parseFen(start);
  if (!position || !position.ok || !Array.isArray(moves)) {
    damage.add('game');
    return null;
  }
  const { opponent, level, rule, side } = settings;
  const options = salvage(damage, 'other', storedOptions, schemas.OPTIONS_FIELDS, {
    opponent,
    level,
    rule,
    side: side === 'white' ? side : 'black',
  });
  const details = salvage(damage, 'other', value, schemas.MATCH_FIELDS, {
    revision: 'repaired',
    concession: null,
    practice: false,
    playedAt: Date.now(),
  });
  const game = replayMoves(startGame(position.value, options.rule), moves);
  if (game.ply === moves.length) return { ...details, options, game };
  damage.add('moves');
  return { ...details, options, game, revision: `${details.revision}-cut-${game.ply}` };
}

function parseRecords(damage: Damage, stored: Stored): Records {
  const levels = fieldsOf(stored.levels);
  const read = (level: Level): LevelRecord =>
    salvage(
      damage,
      'records',
      levels[level],
      schemas.LEVEL_RECORD_FIELDS,
      NO_RECORDS.levels[level],
    );
  return {
    levels: { gentle: read('gentle'), steady: read('steady'), sharp: read('sharp') },
    ...salvage(damage, 'records', stored, schemas.RECORDS_FIELDS, { friendly: null }),
  };
}

function parsePuzzles(damage: Damage, value: unknown): PuzzleProgress {
  const stored = salvage(damage, 'puzzles', value, schemas.PUZZLES_FIELDS, {
    solved: [],
    skill: 0,
  });
  const solved = stored.solved.filter((fen) => typeof fen === 'string');
  if (solved.length < stored.solved.length) damage.add('puzzles');
  return { ...stored, solved };
}

type Fields = Record<string, v.GenericSchema>;
type ValuesOf<Schemas extends Fields> = { [Key in keyof Schemas]: v.InferOutput<Schemas[Key]> };

/** Takes each field that fits its schema, and the fallback for each that does not. */
function salvage<Schemas extends Fields>(
  damage: Damage,
  part: DamagedPart,
  value: unknown,
  fields: Schemas,
  fallback: NoInfer<ValuesOf<Schemas>>,
): ValuesOf<Schemas> {
  const entries = Object.entries(fields).map(([key, schema]) => {
    const checked = v.safeParse(schema, fieldsOf(value)[key]);
    if (!checked.success) damage.add(part);
    return [key, checked.success ? checked.output : fallback[key]];
  });
  return Object.fromEntries(entries) as ValuesOf<Schemas>;
}

function fieldsOf(value: unknown): Stored {
  return typeof value === 'object' && value !== null ? (value as Stored) : {};
}
