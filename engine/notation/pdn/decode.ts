import { fail, ok, type Result } from '../../result';
import { MAX_BYTES } from './limits';
import type { PdnError } from './record';

const SLICE_BYTES = 1 << 16;
const SAMPLE_BYTES = 4096;

/** Files that people mistake for text, by their first bytes. */
const SIGNATURES: readonly (readonly [start: string, name: string])[] = [
  ['PK\x03\x04', 'a zip archive or a word processor’s document'],
  ['\x1f\x8b', 'a gzip archive'],
  ['Rar!', 'a RAR archive'],
  ['7z\xbc\xaf', 'a 7-Zip archive'],
  ['\xd0\xcf\x11\xe0', 'a word processor’s document'],
  ['{\\rtf', 'a rich text document'],
  ['%PDF-', 'a PDF document'],
  ['\x89PNG', 'a picture'],
  ['\xff\xd8\xff', 'a picture'],
];

/** Bytes 0x80–0x9f of Windows-1252. Some Node versions' TextDecoder reads them as Latin-1. */
const WINDOWS_1252 = '€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ';

const UTF_8_RUN_OR_HIGH_BYTE =
  /((?:[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3})+)|[\x80-\x9f]/g;
const LINE_END = /\r\n?|[\v\f\x85\u2028\u2029]/g;
const TERMINAL_COLOUR = /(?![\t\n])\p{Cc}\[[\d;]{0,20}[mK]/gu;
const INVISIBLE = /[^\P{Cc}\t\n]|[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff]/gu;
const FULL_WIDTH = /[０-９．ｘＸ]/g;
const FULL_WIDTH_OFFSET = 0xfee0;

const strictUtf8 = new TextDecoder('utf-8', { fatal: true });
const lenientUtf8 = new TextDecoder('utf-8');

/** Refuses by size alone, so that a caller need not load the file to find out. */
export function checkSize(bytes: number): PdnError | null {
  if (bytes <= MAX_BYTES) return null;
  const size = Math.ceil(bytes / 1e5) / 10;
  return {
    kind: 'too-large',
    message: `This is ${size} MB, and the limit is ${MAX_BYTES / 1e6} MB. Split it into smaller files.`,
  };
}

/** Turns bytes into text with `\n` line ends and no invisible marks, pausing after each slice. */
export function* decodeText(bytes: Uint8Array): Generator<void, Result<string, PdnError>> {
  const sample = bytes.subarray(0, SAMPLE_BYTES);
  const decodeWide = wideDecoderFor(sample);
  const error = checkSize(bytes.length) ?? (decodeWide ? null : checkIsText(sample));
  if (error) return fail(error);

  const parts: string[] = [];
  let afterReturn = false;
  for (let start = 0; start < bytes.length;) {
    const end = decodeWide ? start + SLICE_BYTES : characterStart(bytes, start + SLICE_BYTES);
    const text = (decodeWide ?? decodeNarrow)(bytes.subarray(start, end));
    parts.push(tidy(afterReturn && text.startsWith('\n') ? text.slice(1) : text));
    afterReturn = text.endsWith('\r');
    start = end;
    yield;
  }
  return ok(parts.join(''));
}

function checkIsText(sample: Uint8Array): PdnError | null {
  const start = latin1(sample);
  const name = SIGNATURES.find(([signature]) => start.startsWith(signature))?.[1];
  const controls = sample.filter((byte) => byte > 0 && byte < 9).length;
  if (!name && controls <= 2 + sample.length / 100) return null;
  return {
    kind: 'not-text',
    message: `This is ${name ?? 'not a text file'}. Games are read from plain text, such as a .pdn file.`,
  };
}

/** UTF-16 and UTF-32 show by their mark, or by where the zero bytes of ASCII characters fall. */
function wideDecoderFor(sample: Uint8Array): ((slice: Uint8Array) => string) | null {
  const zeros = [0, 0, 0, 0];
  sample.forEach((byte, index) => (zeros[index % 4] += byte === 0 ? 1 : 0));
  const [first, second, third, fourth] = zeros.map((count) => count > sample.length / 8);
  if (second && third && first !== fourth) return (slice) => decodeUtf32(slice, fourth);

  const mark = latin1(sample.subarray(0, 2));
  const little = mark === '\xff\xfe' || (second && fourth && !first);
  const big = mark === '\xfe\xff' || (first && third && !second);
  if (!little && !big) return null;
  const decoder = new TextDecoder(little ? 'utf-16le' : 'utf-16be');
  return (slice) => decoder.decode(slice, { stream: true });
}

function decodeUtf32(slice: Uint8Array, littleEndian: boolean): string {
  const view = new DataView(slice.buffer, slice.byteOffset, slice.length);
  return Array.from({ length: slice.length >> 2 }, (_, index) => {
    const code = view.getUint32(index * 4, littleEndian);
    return String.fromCodePoint(code > 0x10ffff ? 0xfffd : code);
  }).join('');
}

/** Collections are often several files joined, so UTF-8 and Windows-1252 may be mixed. */
function decodeNarrow(slice: Uint8Array): string {
  try {
    return strictUtf8.decode(slice);
  } catch {
    return latin1(slice).replace(UTF_8_RUN_OR_HIGH_BYTE, (match, run: string | undefined, at) =>
      run
        ? lenientUtf8.decode(slice.subarray(at, at + run.length))
        : WINDOWS_1252[match.charCodeAt(0) - 0x80],
    );
  }
}

function latin1(bytes: Uint8Array): string {
  return new TextDecoder('utf-16le').decode(new Uint16Array(bytes));
}

/** Steps back over UTF-8 continuation bytes, so that no slice ends inside a character. */
function characterStart(bytes: Uint8Array, at: number): number {
  let start = at;
  while (start > at - 3 && (bytes[start] & 0xc0) === 0x80) start--;
  return start;
}

function tidy(text: string): string {
  return text
    .replace(LINE_END, '\n')
    .replace(TERMINAL_COLOUR, '')
    .replace(INVISIBLE, '')
    .replace(FULL_WIDTH, (wide) => String.fromCharCode(wide.charCodeAt(0) - FULL_WIDTH_OFFSET));
}
