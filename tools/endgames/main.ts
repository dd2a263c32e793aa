import { parseArgs } from 'node:util';
import { DISTANCES_FILE, RESULTS_FILE } from '@/engine/endgame/files';
import { materialsUpTo, MAX_TABLE_PIECES } from '@/engine/endgame/indexing';
import { seededRandom } from '@/engine/random';
import { runTool, wholeNumber } from '../shared/command-line';
import { writeData } from '../shared/data-files';
import { createNodeEngine } from '../shared/node-engine';
import { loadTables } from '../shared/node-tables';
import { missedOnlyMoves, playEndings, sampleWins } from './check';
import { nameOf } from './ending';
import { packDistances, packResults } from './pack';
import { type Chooser, perfectPlayer } from './play-out';
import { COUNTS, NAMED_ENDINGS, ONLY_MOVES } from './reference';
import type { Solution } from './solution';
import { solveUpTo } from './solve';
import { compareCounts, verifyTables } from './verify';

const USAGE = `usage: npm run endgames -- <command> [options]
  solve   solves every ending of up to five pieces, and compares the reference counts
  pack    writes the two files in public/data
  verify  compares those files with the solved values, position by position
  check   has the engine find the only moves and play out endings against perfect play
Each command first solves whatever the work folder lacks.
  --work <folder>  default .work/endgames
  --samples <n>    for check: how many five-piece wins, default 200
  --longest <n>    for check: their greatest length in plies, default 79
  --seed <n>       for check: default 1`;

const ONLY_MOVE_MS = 20;
const PLAY_OUT_MS = 30;
const WINS_FOR_EACH_DEFENCE = 5;
const LONGEST_WIN = Math.max(...COUNTS.map(({ counts }) => counts.longestWin));

await runTool(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      work: { type: 'string', default: '.work/endgames' },
      samples: { type: 'string', default: '200' },
      longest: { type: 'string', default: '79' },
      seed: { type: 'string', default: '1' },
    },
  });
  const samples = wholeNumber('samples', values.samples, 1, 100_000);
  const longest = wholeNumber('longest', values.longest, 1, LONGEST_WIN);
  const seed = wholeNumber('seed', values.seed, 0, 2 ** 31);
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
    case 'check':
      return check(solved(), samples, longest, seed);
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
  console.log(`${wrongDistances} wrong among the exact distances`);
  const error = (estimateError / estimates).toFixed(1);
  console.log(`Five pieces: ${estimates} sampled estimates are ${error} plies out on average`);
  if (wrongResults + wrongDistances > 0) process.exitCode = 1;
}

async function check(
  solution: Solution,
  samples: number,
  longest: number,
  seed: number,
): Promise<void> {
  const engine = await createNodeEngine(seed);
  const thinking =
    (ms: number): Chooser =>
    (game) =>
      engine.choose(game, ms).move!;
  const random = seededRandom(seed);
  const opponent = perfectPlayer((position) => solution.lookUp(position), random);
  const report = (title: string, failures: readonly string[]): void => {
    console.log([`${title}: ${failures.length} failed`, ...failures].join('\n  '));
    if (failures.length > 0) process.exitCode = 1;
  };

  const wins = sampleWins(solution, samples, longest, random);
  report(`${ONLY_MOVES.length} only moves`, missedOnlyMoves(thinking(ONLY_MOVE_MS)));
  for (const [kind, endings] of [
    ['named endings', NAMED_ENDINGS],
    [`five-piece wins of up to ${longest} plies`, wins],
  ] as const) {
    const { failures, plies, perfectPlies } = playEndings(endings, thinking(PLAY_OUT_MS), opponent);
    report(`${endings.length} ${kind}`, failures);
    console.log(`  the wins took ${plies} plies; perfect play takes ${perfectPlies}`);
  }

  const losses = wins.filter((_, at) => at % WINS_FOR_EACH_DEFENCE === 0);
  const { plies, perfectPlies } = playEndings(losses, opponent, thinking(PLAY_OUT_MS));
  console.log(`Defending ${losses.length} of them, it lasted ${plies} plies of ${perfectPlies}`);
}
