import { findHint } from '@/engine/coach/hint';
import type { Game } from '@/engine/game/game';
import type { Searcher } from '@/engine/search/types';
import type { JobAnswer, JobInput, JobName } from '../jobs';

export type Handler<Name extends JobName> = (
  searcher: Searcher,
  game: Game,
  input: JobInput<Name>,
) => JobAnswer<Name> | null;

const SCORE_MS = 400;

export const HANDLERS: { [Name in JobName]: Handler<Name> } = {
  warm: () => null,
  move: (searcher, game, { level }) => searcher.choose(game, level).move,
  hint: findHint,
  score: (searcher, game) => searcher.analyse(game, { ms: SCORE_MS }).score,
};
