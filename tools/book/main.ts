import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { type Book, BOOK_FILE, parseBook } from '@/engine/book/book';
import { runTool, wholeNumber } from '../shared/command-line';
import { readData, writeData } from '../shared/data-files';
import { createNodeEngine } from '../shared/node-engine';
import { remembering, searchingAnalyst } from './analysis';
import { growBook } from './grow';
import { packBook } from './pack';
import { reviseBook } from './revise';

async function readBook(): Promise<Book> {
  const book = parseBook(await readData(BOOK_FILE));
  if (!book.ok) throw new Error(book.error.message);
  return book.value;
}

await runTool(async () => {
  const { values } = parseArgs({
    options: {
      positions: { type: 'string', default: '3000' },
      nodes: { type: 'string', default: '1000000' },
      revise: { type: 'boolean' },
      work: { type: 'string', default: '.work/book' },
    },
  });
  const positions = wholeNumber('positions', values.positions, 1, 100_000);
  const nodes = wholeNumber('nodes', values.nodes, 1000, 1e10);

  const engine = await createNodeEngine();
  const scores = join(values.work, `scores-${nodes}.txt`);
  const book = values.revise
    ? reviseBook(await readBook(), engine, nodes)
    : growBook(remembering(searchingAnalyst(engine, nodes), scores), positions);
  await writeData(BOOK_FILE, packBook(book));
  const moves = [...book.values()].flat().length;
  console.log(`Wrote ${BOOK_FILE}: ${moves} moves in ${book.size} positions.`);
});
