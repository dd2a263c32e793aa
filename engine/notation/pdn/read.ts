import { Draft, type Passage } from './draft';
import { Lexer, type Place } from './lexer';

/** Characters read between pauses: a millisecond or so of work. */
const SLICE_LENGTH = 8_000;

const BEGINNING: Place = { at: 0, line: 1 };

/**
 * Yields each game of decoded text in turn, and between them, every slice, the offset reached.
 * It keeps no game, so memory does not grow with the collection.
 */
export function* readGames(text: string): Generator<Passage | number> {
  let title: Passage | null = null;
  let hasGames = false;
  for (const passage of readPassages(text, BEGINNING)) {
    if (typeof passage === 'number') {
      yield passage;
    } else if (passage.kind === 'game') {
      hasGames = true;
      yield passage;
    } else if (
      passage.kind === 'title' &&
      (passage.record || passage.fault?.kind !== 'illegal-move')
    ) {
      title ??= passage;
    }
  }
  if (title && !hasGames) yield title;
}

/** Reads again the game that `readGames` found at a place. */
export function readGameAt(text: string, place: Place): Passage | null {
  for (const passage of readPassages(text, place)) {
    if (typeof passage !== 'number') return passage;
  }
  return null;
}

function* readPassages(text: string, start: Place): Generator<Passage | number> {
  const lexer = new Lexer(text, start);
  let draft: Draft | null = null;
  let pauseAt = start.at + SLICE_LENGTH;
  for (let token = lexer.next(); token; token = lexer.next()) {
    if (token.at >= pauseAt) {
      pauseAt = token.at + SLICE_LENGTH;
      yield token.at;
    }
    if (token.lexeme.kind === 'skip') continue;
    draft ??= new Draft({ at: token.at, line: token.line });
    const next = draft.take(token);
    if (next === 'more') continue;
    yield draft.finish();
    draft = null;
    if (next !== 'done') lexer.seek(next);
  }
  if (draft) yield draft.finish();
}
