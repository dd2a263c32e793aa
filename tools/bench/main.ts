import { parseArgs } from 'node:util';
import { START_POSITION } from '@/engine/rules/position';
import { importBundled } from '../shared/bundle';
import { runTool } from '../shared/command-line';
import { createNodeEngine } from '../shared/node-engine';
import { readTsv } from '../shared/tsv';
import { describeRate, measure, type Measurement, rateOf } from './measure';
import { measureRivalSearch, rivalPerft } from './rapid-draughts';
import { positionOf, searchSuite } from './search-suite';

const PERFT_DEPTH = 10;
const SIGNATURE_DEPTH = 20;
const RIVAL_SEARCH_DEPTH = 9;
const THINKING_MS = 100;
/** With --quick, the counts above this are left unchecked. */
const QUICK_LEAVES = 1e8;
/** How many times the rate of rapid-draughts ours must be. */
const TARGETS = { perft: 30, search: 10 };

const { perft } = await importBundled<typeof import('../shared/perft')>(
  new URL('../shared/perft.ts', import.meta.url),
);

await runTool(async () => {
  const { values } = parseArgs({ options: { quick: { type: 'boolean', default: false } } });
  checkPerftCounts(values.quick ? QUICK_LEAVES : Infinity);

  const ourPerft = await measure(() => perft(START_POSITION, PERFT_DEPTH));
  compare('perft', 'leaves', ourPerft, await measure(() => rivalPerft(PERFT_DEPTH)));

  const engine = await createNodeEngine(1);
  const countNodes = (): number =>
    searchSuite(engine, { depth: SIGNATURE_DEPTH }).reduce((sum, { nodes }) => sum + nodes, 0);
  // The first run lets V8 compile the search.
  console.log(`signature: ${countNodes()} nodes to depth ${SIGNATURE_DEPTH}`);
  compare(
    'search',
    'nodes',
    await measure(countNodes),
    await measureRivalSearch(RIVAL_SEARCH_DEPTH),
  );

  const depths = searchSuite(engine, { ms: THINKING_MS }).map(({ depth }) => depth);
  console.log(`depth in ${THINKING_MS} ms: ${depths.join(', ')}`);
});

function checkPerftCounts(mostLeaves: number): void {
  for (const { name, fen, counts_from_depth_1: list } of readTsv(
    new URL('perft.tsv', import.meta.url),
  )) {
    const counts = list
      .split(',')
      .map(Number)
      .filter((count) => count <= mostLeaves);
    counts.forEach((expected, index) => {
      const found = perft(positionOf(fen), index + 1);
      if (found !== expected)
        throw new Error(`${name}: perft ${index + 1} is ${found}, not ${expected}`);
    });
    console.log(`perft right to depth ${counts.length}: ${name}`);
  }
}

function compare(
  task: keyof typeof TARGETS,
  things: string,
  ours: Measurement,
  theirs: Measurement,
): void {
  const ratio = rateOf(ours) / rateOf(theirs);
  console.log(`${task}: ${describeRate(ours, things)}`);
  console.log(`  rapid-draughts: ${describeRate(theirs, things)}`);
  console.log(`  ratio: ${ratio.toFixed(1)} (target ${TARGETS[task]})`);
  if (ratio < TARGETS[task]) process.exitCode = 1;
}
