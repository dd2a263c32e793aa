import { mkdtemp, rm, truncate, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Readable } from 'node:stream';
import { afterAll, expect, it } from 'vitest';
import { MAX_BYTES } from '@/engine/notation/pdn/limits';
import { run } from '@/tools/pdn/run';

const folder = await mkdtemp(join(tmpdir(), 'pdn-'));
afterAll(() => rm(folder, { recursive: true }));

async function pdn(args, input = '') {
  const seen = { out: '', errors: [] };
  const code = await run(args, {
    input: Readable.from([Buffer.from(input)]),
    print: async (text) => void (seen.out += text),
    report: (line) => seen.errors.push(line),
  });
  return { code, ...seen };
}

it('prints the clean PDN of a file', async () => {
  const file = join(folder, 'game.pdn');
  await writeFile(file, '\ufeff11–15, 22–18, 15-22 1-0', 'utf16le');
  expect(await pdn([file])).toEqual({
    code: 0,
    out: '[Result "1-0"]\n[GameType "21"]\n\n1. 11-15 22-18 2. 15x22 *\n',
    errors: [],
  });
});

it('reports a bad game and prints the others', async () => {
  const { code, out, errors } = await pdn(['-'], '9-13 *\n11-15 15-18 *\n10-14 *');
  expect(out.match(/^1\..*/gm)).toEqual(['1. 9-13 *', '1. 10-14 *']);
  expect(errors).toEqual([
    'Game 2, move 1 (line 2): 15-18 is not legal: it is White’s turn.',
    'Read 2 of 3 games.',
  ]);
  expect(code).toBe(1);
});

it.each([
  [[], 'Usage'],
  [['a', 'b'], 'Usage'],
  [['--fast'], 'Usage'],
  [[join(folder, 'missing.pdn')], 'no such file'],
  [[folder], 'a folder'],
  [['-'], 'empty'],
])('fails clearly on %j', async (args, words) => {
  expect(await pdn(args)).toEqual({ code: 2, out: '', errors: [expect.stringContaining(words)] });
});

it('refuses a file past the limit by its size', async () => {
  const file = join(folder, 'huge.pdn');
  await writeFile(file, '');
  await truncate(file, MAX_BYTES * 20);
  expect((await pdn([file])).errors).toEqual([expect.stringContaining('This is 1000 MB')]);
});
