import { DASHES } from '../signs';
import { matchAt, oneLine, type Scan, skipTo } from './lexeme';
import { MAX_REMARK_LENGTH } from './limits';
import { TAG_OPENER } from './scan-tag';

const CLOSERS: Record<string, string> = { '{': '}', '(': ')', '[': ']' };

/** A tag, or move 1 at the start of a line. */
const GAME_START = new RegExp(`${TAG_OPENER}|\\n1\\.\\s{0,3}[a-h\\d]`, 'y');

/** How far a bracket may run past what looks like the next game: a remark can quote one. */
const QUOTED_STARTS = 16;
const QUOTED_TAGS_LENGTH = 2_000;
const QUOTED_MOVES_LENGTH = 20_000;

const MOVE = new RegExp(`\\d[x${DASHES}][a-h]?\\d`);
const PROSE = /^\p{L}.*\p{L}{2}/u;

/** Reads `{comments}`, `(variations)` and `[remarks]`, which nest to any depth. */
export class BracketScanner {
  /** Before this offset braces are known not to pair up, so they are not counted again. */
  private unpairedUntil = 0;

  constructor(private readonly text: string) {}

  scan(at: number): Scan {
    const { text } = this;
    const isComment = text[at] === '{';
    let { closed, end } =
      isComment && at < this.unpairedUntil
        ? { closed: false, end: this.unpairedUntil }
        : this.findCloser(at);

    if (!closed && isComment) {
      this.unpairedUntil = end;
      const length = lengthOfPlainComment(text.slice(at, end));
      closed = length > 0;
      if (closed) end = at + length;
    }
    if (!closed) return { lexeme: { kind: 'unclosed', text: text.slice(at, end) }, end };

    const inside = oneLine(text.slice(at + 1, end - 1));
    const keep = isComment ? inside !== '' : PROSE.test(inside);
    return keep ? { lexeme: { kind: 'comment', text: inside }, end } : skipTo(end);
  }

  /** An unclosed bracket ends where the next game starts, so it spoils one game only. */
  private findCloser(start: number): { closed: boolean; end: number } {
    const { text } = this;
    const opener = text[start];
    const closer = CLOSERS[opener];
    let limit = Math.min(text.length, start + MAX_REMARK_LENGTH);
    let nextGame = 0;
    let quoted = 0;
    let depth = 0;
    let inComment = false;
    for (let at = start; at < limit; at++) {
      const character = text[at];
      if ((character === '[' || character === '\n') && matchAt(GAME_START, text, at)) {
        if (++quoted > QUOTED_STARTS) break;
        nextGame ||= at;
        limit = Math.min(
          limit,
          at + (character === '[' ? QUOTED_TAGS_LENGTH : QUOTED_MOVES_LENGTH),
        );
      }
      if (inComment) inComment = character !== '}';
      else if (character === opener) depth++;
      else if (character === '{') inComment = true;
      else if (character === closer && --depth === 0) return { closed: true, end: at + 1 };
    }
    return { closed: false, end: nextGame || limit };
  }
}

/**
 * By the standard a comment ends at its first `}`, whatever `{` it holds. But moves before that
 * inner `{` suggest a forgotten `}`, and reading on would lose them unseen. Then this returns 0.
 */
function lengthOfPlainComment(text: string): number {
  const length = text.indexOf('}') + 1;
  const inner = text.slice(0, length).lastIndexOf('{');
  return MOVE.test(text.slice(0, Math.max(inner, 0))) ? 0 : length;
}
