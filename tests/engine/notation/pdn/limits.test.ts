import { expect, it } from 'vitest';
import { readCollection } from '@/engine/notation/pdn/collection';
import {
  MAX_BYTES,
  MAX_GAMES,
  MAX_PLIES,
  MAX_REMARK_LENGTH,
  MAX_TAG_LENGTH,
  MAX_TAGS,
} from '@/engine/notation/pdn/limits';
import { collect, outcomes, read } from '../samples';

const NEXT = '\n[Event "next"] 9-13';

it('refuses a file that is too large before reading any of it', () => {
  expect(readCollection(new Uint8Array(MAX_BYTES + 1)).next()).toMatchObject({
    done: true,
    value: { error: { kind: 'too-large', message: expect.stringContaining('limit is 50 MB') } },
  });
});

it('refuses too many games', () => {
  expect(collect('9-13 * '.repeat(MAX_GAMES + 1)).error.kind).toBe('too-many-games');
});

it.each([
  ['plies', `B:WK32:BK1 ${'1-5 32-28 5-1 28-32 '.repeat(MAX_PLIES / 4)} 1-5`],
  ['tags', `${Array.from({ length: MAX_TAGS + 1 }, (_, n) => `[T${n} ""]`).join('')} 11-15`],
  ['4,000 characters', `[Event "${'a'.repeat(MAX_TAG_LENGTH + 9)}"] 11-15`],
  ['characters', `11-15 {${'a'.repeat(MAX_REMARK_LENGTH)}}`],
  ['comments', `11-15 ${`{${'a'.repeat(MAX_REMARK_LENGTH / 4)}}`.repeat(5)}`],
])('stops one game at its limit of %s, and reads on', (words, text) => {
  const [long, next, ...others] = read(text + NEXT).map(({ kind, message }) => ({ kind, message }));
  expect(long).toEqual({ kind: 'too-long', message: expect.stringContaining(words) });
  expect([next.kind, others]).toEqual([null, []]);
});

it('skips variations nested far deeper than the call stack', () => {
  expect(outcomes(`11-15 ${'('.repeat(200_000)}${')'.repeat(200_000)} 22-18`)).toEqual([
    '11-15 22-18',
  ]);
});

it.each(['11-15 22-18 * ', 'word ', '(', ' ', '-', '1-', '[a "'])(
  'pauses at least once a megabyte in one huge line of %j',
  (unit) => {
    const bytes = Buffer.from(`11-15 ${unit.repeat(unit === '(' ? 3e6 : 1e5 / unit.length)}`);
    const shares = [...readCollection(bytes)].map(({ share }) => share).filter(Boolean);
    expect(shares.length).toBeGreaterThanOrEqual(2);
    expect(shares).toEqual(shares.toSorted((a, b) => a - b));
  },
);
