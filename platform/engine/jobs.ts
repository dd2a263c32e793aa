/* What a view can ask of the engine. Both ends check what they receive against these schemas. */
import * as v from 'valibot';
import { type Game, movesIn } from '@/engine/game/game';
import { LEVELS } from '@/engine/game/records';
import { hasPath, type Move } from '@/engine/rules/moves';

/** A move that is legal in `game`: an answer that is not counts as a failed job. */
function legalMove(game: Game): v.GenericSchema<unknown, Move> {
  return v.pipe(
    v.object({ path: v.array(v.number()) }),
    v.transform(({ path }) => movesIn(game).find((move) => hasPath(move, path))),
    v.custom<Move | undefined>((move) => move !== undefined, 'the move is not legal'),
    v.transform((move) => move as Move),
  );
}

const hintReason = v.variant('kind', [
  v.object({ kind: v.literal('jump'), count: v.number() }),
  v.object({ kind: v.literal('trade'), given: v.number(), won: v.number() }),
  v.object({ kind: v.picklist(['crown', 'safe', 'best']) }),
]);

/** Each job is about one game. `input` is what else it takes; `answer` checks what comes back. */
export const JOBS = {
  /** Starts the worker and loads the data that the game needs. */
  warm: { input: v.object({}), answer: () => v.null() },
  move: { input: v.object({ level: v.picklist(LEVELS) }), answer: legalMove },
  hint: {
    input: v.object({}),
    answer: (game: Game) => v.object({ move: legalMove(game), reason: hintReason }),
  },
  /** For the side to move. */
  score: { input: v.object({}), answer: () => v.number() },
} satisfies Record<string, { input: v.GenericSchema; answer: (game: Game) => v.GenericSchema }>;

export type JobName = keyof typeof JOBS;
export type JobInput<Name extends JobName> = v.InferOutput<(typeof JOBS)[Name]['input']>;
export type JobAnswer<Name extends JobName> = v.InferOutput<
  ReturnType<(typeof JOBS)[Name]['answer']>
>;
