import { parseArgs } from 'node:util';
import { DISTANCES_FILE, RESULTS_FILE } from '@/engine/endgame/files';
import { materialsUpTo, MAX_TABLE_PIECES } from '@/engine/endgame/indexing';
import { runTool } from '../shared/command-line';
import { writeData } from '../shared/data-files';
import { loadTables } from '../shared/node-tables';
import { nameOf } from './ending';
import { packDistances, packResults } from './pack';
import { COUNTS } from './reference';
import type { Solution } from './solution';
import { solveUpTo } from './solve';
import { compareCounts, verifyTables } from './verify';

const USAGE = `usage: npm run endgames -- <command> [options]
  solve   solves every ending of up to five pieces, and compares the reference counts
  pack    writes the two files in public/data
  verify  compares those files with the solved values, position by position
Each command first solves whatever the work folder lacks.
  --work <folder>  default .work/endgames`;

await runTool(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { work: { type: 'string', default: '.work/endgames' } },
  });
  const solved = (): Solution =>
    solveUpTo(MAX_TABLE_PIECES, values.work, (material) =>
      console.error(`solved ${nameOf(material)}`),
    );
  switch (positionals.join(' ')) {
    case 'solve':
      return reportCounts(solved());
    case 'pack':
      return pack(solved());
    case 'verify':
      return verify(solved());
    default:
      throw new Error(USAGE);
  }
});

function reportCounts(solution: Solution): void {
  const differences = compareCounts(solution);
  if (differences.length > 0) throw new Error(differences.join('\n'));
  console.log(`All ${COUNTS.length} materials match the reference counts.`);
}

async function pack(solution: Solution): Promise<void> {
  reportCounts(solution);
  await writeData(RESULTS_FILE.name, packResults(solution));
  await writeData(DISTANCES_FILE.name, packDistances(solution));
  console.log(`Wrote ${RESULTS_FILE.name} and ${DISTANCES_FILE.name}.`);
}

async function verify(solution: Solution): Promise<void> {
  const endings = materialsUpTo(MAX_TABLE_PIECES).map((material) => solution.of(material));
  const { positions, wrongResults, wrongDistances, estimates, estimateError } = verifyTables(
    await loadTables(),
    endings,
  );
  console.log(`${positions} positions: ${wrongResults} wrong results`);
  console.log(`Up to four pieces: ${wrongDistances} wrong distances`);
  const error = (estimateError / estimates).toFixed(1);
  console.log(`Five pieces: ${estimates} sampled estimates are ${error} plies out on average`);
  if (wrongResults + wrongDistances > 0) process.exitCode = 1;
}
