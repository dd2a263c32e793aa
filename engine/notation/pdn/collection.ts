import { fail, ok, type Result } from '../../result';
import { decodeText } from './decode';
import type { Passage } from './draft';
import type { Place } from './lexer';
import { formatCount, MAX_GAMES } from './limits';
import { readGameAt, readGames } from './read';
import type { Fault, PdnError, PdnGame, PdnResult } from './record';

/** What a list shows of a game. Its moves stay in the text until it is opened. */
export interface Listing extends Place {
  readonly number: number;
  readonly black: string;
  readonly white: string;
  readonly event: string;
  readonly date: string;
  readonly result: PdnResult;
  /** The length of its legal part, or null if it has none. */
  readonly plies: number | null;
  readonly fault: Fault | null;
  /** Its tags and result, folded for searching. */
  readonly words: string;
}

export interface Collection {
  readonly text: string;
  readonly games: readonly Listing[];
}

export interface Progress {
  /** From 0 to 1. */
  readonly share: number;
  readonly games: number;
}

/** Long tags, such as notes, are searched only this far. */
const SEARCHED_LENGTH = 400;

/** Checks and lists every game of a file, pausing often: the caller decides when to go on. */
export function* readCollection(
  bytes: Uint8Array,
): Generator<Progress, Result<Collection, PdnError>> {
  const decoding = decodeText(bytes);
  let step = decoding.next();
  for (; !step.done; step = decoding.next()) yield { share: 0, games: 0 };
  if (!step.value.ok) return step.value;

  const text = step.value.value;
  const games: Listing[] = [];
  for (const passage of readGames(text)) {
    if (typeof passage === 'number') {
      yield { share: passage / text.length, games: games.length };
    } else if (games.length < MAX_GAMES) {
      games.push(listingOf(passage, games.length + 1));
    } else {
      const message = `This holds more than ${formatCount(MAX_GAMES)} games, which is the limit. Split it into smaller files.`;
      return fail({ kind: 'too-many-games', message });
    }
  }
  if (games.length > 0) return ok({ text, games });
  if (!/\S/.test(text)) return fail({ kind: 'no-games', message: 'This is empty.' });
  return fail({
    kind: 'no-games',
    message: 'No game was found. Moves look like 11-15 23-19, and a position like B:W21-32:B1-12.',
  });
}

/** The game, or the legal part of a bad one; null if it has none. */
export function openGame({ text }: Collection, listing: Listing): PdnGame | null {
  return readGameAt(text, listing)?.record ?? null;
}

/** The games that hold every word of the query, in any case and accents, or have it as number. */
export function searchGames(games: readonly Listing[], query: string): readonly Listing[] {
  const terms = [...new Set(fold(query).split(/[\s,]+/))].filter(Boolean);
  if (terms.length === 0) return games;
  return games.filter(({ words, number }) =>
    terms.every((term) => words.includes(term) || Number(term) === number),
  );
}

function listingOf({ place, tags, record, fault }: Passage, number: number): Listing {
  const known = (name: string): string => {
    const value = tags.get(name) ?? '';
    return /^[?.\s-]*$/.test(value) ? '' : value;
  };
  const result = record?.result ?? '*';
  const words = [result, known('Black'), known('White'), ...tags.values()];
  return {
    at: place.at,
    line: place.line,
    number,
    black: known('Black'),
    white: known('White'),
    event: known('Event'),
    date: known('Date').replace(/(?:[-./]\?\?)+$/, ''),
    result,
    plies: record?.game.ply ?? null,
    fault,
    words: fold([...new Set(words)].join(' ').slice(0, SEARCHED_LENGTH)),
  };
}

function fold(text: string): string {
  return text.normalize('NFD').replace(/\p{M}/gu, '').replace(/[‘’]/g, "'").toLowerCase();
}
