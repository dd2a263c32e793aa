import { parseArgs } from 'node:util';
import { runTool, wholeNumber } from '../shared/command-line';
import { BROWSERS, runMonkey } from './monkey';

const PROGRESS_EVERY = 500;

await runTool(async () => {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: {
      actions: { type: 'string', default: '10000' },
      seed: { type: 'string', default: '1' },
    },
  });
  const actions = wholeNumber('actions', values.actions, 1, 1_000_000);
  const seed = wholeNumber('seed', values.seed, 0, 2 ** 31);
  const chosen = BROWSERS.filter((name) => positionals.length === 0 || positionals.includes(name));
  if (chosen.length === 0) throw new Error(`Name ${BROWSERS.join(' or ')}, or neither for both.`);

  for (const browser of chosen) {
    const { faults, screens, longestGame } = await runMonkey(browser, actions, seed, (done) => {
      if (done % PROGRESS_EVERY === 0) console.error(`${browser}: ${done} of ${actions}`);
    });
    if (faults.length > 0) throw new Error(`In ${browser}: ${faults.join('\n')}`);
    const reached = [...screens].join(', ');
    console.log(`${browser}: ${actions} actions, no fault; ${reached}; up to ${longestGame} plies`);
  }
});
