import { DASHES, QUOTES } from '../signs';
import { matchAt, oneLine, type Scan } from './lexeme';
import { MAX_TAG_LENGTH } from './limits';

export const TAG_OPENER = `\\[\\s{0,8}([A-Za-z][\\w-]{0,63})(?:\\s{0,8}[:=]?\\s{0,40}["“”„«]|\\s{1,8}['‘’])`;

const OPENER = new RegExp(TAG_OPENER, 'y');
const UP_TO = `{0,${MAX_TAG_LENGTH + 1}}`;

/** What may follow the opening quote, from the standard's form down to a tag left half open. */
const VALUES = [
  `(?<=")((?:[^"\\\\]|\\\\[^])${UP_TO})"\\s{0,8}\\]`,
  `((?:[^\\n[]|\\[(?!\\w{1,64} ?[${QUOTES}]))${UP_TO}?)[${QUOTES}][^\\S\\n]{0,8}\\]`,
  `([^\\n"”\\]]${UP_TO})["”\\]]?`,
].map((source) => new RegExp(source, 'y'));

/** Without quotes only a well-known name makes a tag: `[22-17 is better]` is a remark. */
const UNQUOTED =
  /\[ ?(Event|Site|Date|Round|Black|White|Result|FEN|SetUp|GameType|JumpRule)[:= ]+([^\n[\]]{0,255})\]/iy;

const GAP = '[^\\S\\n]{0,3}';
const PIECE = `K?\\d{1,3}(?: ?[${DASHES}] ?K?\\d{1,3})?`;
/** After a mere space, `11-15` or `1.` starts the moves. */
const NEXT_PIECE = `${GAP},\\s{0,3}${PIECE}| K?\\d{1,2}(?![\\d.)x${DASHES}])`;
const SIDE = `${GAP}:${GAP}[BWR](?![a-z]{2})(?:${GAP}${PIECE}(?:${NEXT_PIECE}){0,60})?(?:, (?![a-z]{2})|,)?`;
/** It takes in whatever is stuck to its end, so that a damaged list is refused and not cut short. */
const BARE_FEN = new RegExp(`[BWR](?:${SIDE}){1,2}[^\\s/\\]{(${QUOTES}]{0,200}`, 'iy');

export function scanTag(text: string, at: number): Scan | null {
  const opener = matchAt(OPENER, text, at);
  if (!opener) {
    const tag = matchAt(UNQUOTED, text, at);
    return tag && !isRemark(tag[1], tag[2]) ? tagScan(tag[1], tag[2], at + tag[0].length) : null;
  }
  const start = at + opener[0].length;
  for (const pattern of VALUES) {
    const value = matchAt(pattern, text, start);
    if (value) {
      return tagScan(opener[1], value[1].replace(/\\(["\\])/g, '$1'), start + value[0].length);
    }
  }
  return null;
}

/** A position on its own is read as the tag that would hold it. */
export function scanBareFen(text: string, at: number): Scan | null {
  const fen = matchAt(BARE_FEN, text, at)?.[0];
  return fen && /\d|:.*:/.test(fen) ? tagScan('FEN', fen, at + fen.length) : null;
}

/** `[White resigns]` names no player. */
function isRemark(name: string, value: string): boolean {
  return /^(black|white)$/i.test(name) && /^\p{Ll}/u.test(value);
}

function tagScan(name: string, value: string, end: number): Scan {
  const isTooLong = value.length > MAX_TAG_LENGTH;
  return { lexeme: { kind: 'tag', name, value: oneLine(value), isTooLong }, end };
}
