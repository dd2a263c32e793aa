import * as v from 'valibot';
import { LEVELS } from '@/engine/game/records';

const count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
const fraction = v.pipe(v.number(), v.minValue(0), v.maxValue(1));
const side = v.picklist(['black', 'white']);
const rule = v.picklist(['compulsory', 'optional']);
const opponent = v.picklist(['otis', 'friend']);
const level = v.picklist(LEVELS);
/** Within what a Date can hold. */
const time = v.pipe(count, v.maxValue(8.64e15));

/* Fields are listed one by one, so that a damaged field costs only itself. */

export const SETTINGS_FIELDS = {
  opponent,
  level,
  side: v.picklist([...side.options, 'taking-turns']),
  rule,
  speed: v.picklist(['leisurely', 'normal', 'quick']),
  labels: v.picklist(['none', 'letters', 'numbers']),
  reducedMotion: v.picklist(['system', 'on', 'off']),
  sound: v.boolean(),
  effects: v.boolean(),
  ambient: v.boolean(),
  volume: fraction,
  toolbarOpens: v.picklist(['popup', 'panel']),
};

export const OPTIONS_FIELDS = { opponent, level, side, rule };

export const MATCH_FIELDS = {
  revision: v.string(),
  concession: v.nullable(
    v.union([
      v.object({ winner: side, cause: v.literal('resigned') }),
      v.object({ winner: v.null(), cause: v.literal('agreed') }),
    ]),
  ),
  practice: v.boolean(),
  playedAt: time,
};

export const LEVEL_RECORD_FIELDS = {
  wins: count,
  losses: count,
  draws: count,
  quickestWin: v.nullable(count),
};

export const RECORDS_FIELDS = {
  friendly: v.nullable(
    v.object({
      rule,
      winner: v.nullable(side),
      taken: v.object({ black: count, white: count }),
      playedAt: time,
    }),
  ),
};

export const PUZZLES_FIELDS = { solved: v.array(v.unknown()), skill: fraction };

export const SAVE_FIELDS = {
  version: v.pipe(count, v.minValue(1)),
  paused: v.boolean(),
  damaged: v.array(v.picklist(['settings', 'records', 'puzzles', 'game', 'moves', 'other'])),
};
