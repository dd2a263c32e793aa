import { parseArgs } from 'node:util';
import { GRADES, type Puzzle } from '@/engine/coach/puzzles/puzzle';
import { importBundled } from '../shared/bundle';
import { runTool, wholeNumber } from '../shared/command-line';
import { createNodeEngine } from '../shared/node-engine';
import { gatherCandidates } from './candidates';
import { COLLECTION_FILE, readCollection, writeCollection } from './collection-file';
import { type Quotas, select } from './selection';
import { faultIn } from './solve';

const USAGE = `Usage: npm run puzzles -- mine [--games N] [--nodes N] [--work FOLDER] [--file FILE]
       npm run puzzles -- solve [--nodes N] [--drop] [--file FILE]`;

const QUOTAS: Quotas = {
  easy: { 'two-for-one': 95, shot: 20, trap: 50, ending: 30 },
  middling: { shot: 85, trap: 45, ending: 30 },
  hard: { shot: 45, trap: 25, ending: 20 },
};
/** One for every day of a leap year. */
const FEWEST_PUZZLES = 366;
const PROOF = { wins: 95, fails: 25 };

function save(file: string, puzzles: readonly Puzzle[]): void {
  if (puzzles.length < FEWEST_PUZZLES) {
    throw new Error(`Only ${puzzles.length} puzzles, so ${file} is unchanged. Mine more games.`);
  }
  writeCollection(file, puzzles);
  console.log(`Wrote ${puzzles.length} puzzles to ${file}.`);
  for (const grade of GRADES) {
    const counts = Object.keys(QUOTAS[grade]).map((theme) => {
      const kin = puzzles.filter((puzzle) => puzzle.grade === grade && puzzle.theme === theme);
      return `${theme} ${kin.length}`;
    });
    console.log(`  ${grade}: ${counts.join(', ')}`);
  }
}

async function mine(file: string, nodes: number, games: number, work: string): Promise<void> {
  const candidates = await gatherCandidates(games, work);
  const { compose } = await importBundled<typeof import('./compose')>(
    new URL('./compose.ts', import.meta.url),
  );
  const engine = await createNodeEngine();
  let tried = 0;
  const puzzles = select(candidates, QUOTAS, ({ start }) => {
    if (++tried % 50 === 0) console.log(`${tried} candidates searched deeply`);
    engine.newGame();
    return compose(engine, start, { ...PROOF, nodes });
  });
  save(file, puzzles);
}

async function solve(file: string, nodes: number, drop: boolean): Promise<void> {
  const puzzles = readCollection(file);
  const engine = await createNodeEngine();
  const sound = puzzles.filter((puzzle) => {
    const fault = faultIn(engine, puzzle, nodes);
    if (fault) console.log(`${puzzle.fen}: ${fault}`);
    return !fault;
  });
  console.log(
    `Solved ${sound.length} of ${puzzles.length} as written, at ${nodes} nodes a search.`,
  );
  if (sound.length === puzzles.length) return;
  if (drop) save(file, sound);
  else process.exitCode = 1;
}

await runTool(() => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      games: { type: 'string', default: '10000' },
      nodes: { type: 'string', default: '300000' },
      work: { type: 'string', default: '.work/puzzles' },
      file: { type: 'string', default: COLLECTION_FILE },
      drop: { type: 'boolean', default: false },
    },
  });
  const nodes = wholeNumber('nodes', values.nodes, 1, 1e9);
  const command = positionals.join(' ');
  if (command === 'solve') return solve(values.file, nodes, values.drop);
  if (command !== 'mine') throw new Error(USAGE);
  return mine(values.file, nodes, wholeNumber('games', values.games, 1, 1e7), values.work);
});
