import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { BOOK_FILE } from '@/engine/book/book';
import { runTool, wholeNumber } from '../shared/command-line';
import { writeData } from '../shared/data-files';
import { createNodeEngine } from '../shared/node-engine';
import { remembering, searchingAnalyst } from './analysis';
import { growBook } from './grow';
import { packBook } from './pack';

await runTool(async () => {
  const { values } = parseArgs({
    options: {
      positions: { type: 'string', default: '3000' },
      nodes: { type: 'string', default: '1000000' },
      work: { type: 'string', default: '.work/book' },
    },
  });
  const positions = wholeNumber('positions', values.positions, 1, 100_000);
  const nodes = wholeNumber('nodes', values.nodes, 1000, 1e10);

  const analyst = searchingAnalyst(await createNodeEngine(), nodes);
  const book = growBook(remembering(analyst, join(values.work, `scores-${nodes}.txt`)), positions);
  await writeData(BOOK_FILE, packBook(book));
  const moves = [...book.values()].flat().length;
  console.log(`Wrote ${BOOK_FILE}: ${moves} moves in ${book.size} positions.`);
});
