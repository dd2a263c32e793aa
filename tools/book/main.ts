import { hash } from 'node:crypto';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { BOOK_FILE, type BookMove, parseBook } from '@/engine/book/book';
import { runTool, wholeNumber } from '../shared/command-line';
import { readData, writeData } from '../shared/data-files';
import { createNodeEngine } from '../shared/node-engine';
import { remembering, searchingAnalyst } from './analysis';
import { growBook } from './grow';
import { packBook } from './pack';
import { reviseBook, revisingAnalyst } from './revise';

async function grow(
  positions: number,
  nodes: number,
  work: string,
): Promise<Map<string, BookMove[]>> {
  const analyst = searchingAnalyst(await createNodeEngine(), nodes);
  return growBook(remembering(analyst, join(work, `scores-${nodes}.txt`)), positions);
}

async function revise(nodes: number, work: string): Promise<Map<string, BookMove[]>> {
  const bytes = await readData(BOOK_FILE);
  const book = parseBook(bytes);
  if (!book.ok) throw new Error(book.error.message);
  const analyst = revisingAnalyst(book.value, await createNodeEngine(), nodes);
  // The weights hold for this book alone.
  const file = join(work, `weights-${nodes}-${hash('sha1', bytes)}.txt`);
  return reviseBook(book.value, remembering(analyst, file));
}

await runTool(async () => {
  const { values } = parseArgs({
    options: {
      positions: { type: 'string' },
      nodes: { type: 'string', default: '1000000' },
      revise: { type: 'boolean' },
      work: { type: 'string', default: '.work/book' },
    },
  });
  if (values.revise && values.positions !== undefined) {
    throw new Error(
      '--revise keeps the positions of the present book, so it takes no --positions.',
    );
  }
  const positions = wholeNumber('positions', values.positions ?? '3000', 1, 100_000);
  const nodes = wholeNumber('nodes', values.nodes, 1000, 1e10);

  const book = await (values.revise
    ? revise(nodes, values.work)
    : grow(positions, nodes, values.work));
  await writeData(BOOK_FILE, packBook(book));
  const moves = [...book.values()].flat().length;
  console.log(`Wrote ${BOOK_FILE}: ${moves} moves in ${book.size} positions.`);
});
