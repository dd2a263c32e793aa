import { mkdtempSync, rmSync, truncateSync, cpSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, describe, expect, it } from 'vitest';
import { materialsUpTo } from '@/engine/endgame/indexing';
import { nameOf } from '@/tools/endgames/ending';
import { DRAWN, Solution } from '@/tools/endgames/solution';
import { solveUpTo } from '@/tools/endgames/solve';
import { compareCounts, verifyTables } from '@/tools/endgames/verify';
import { loadTables } from '@/tools/shared/node-tables';
import { positionOf } from '../../engine/notation/samples';

const folder = mkdtempSync(join(tmpdir(), 'endgames-'));
afterAll(() => rmSync(folder, { recursive: true }));

const solution = solveUpTo(3, join(folder, 'whole'));
const TWO_KINGS = [0, 2, 0, 1];

function copyOfWork(name) {
  cpSync(join(folder, 'whole'), join(folder, name), { recursive: true });
  return join(folder, name);
}

/** Two kings against one, with its longest win called a draw. */
function spoiled() {
  const { values } = solution.of(TWO_KINGS);
  const wrong = new Solution();
  wrong.add(TWO_KINGS, Uint8Array.from(values).with(values.indexOf(33), DRAWN));
  return wrong;
}

describe('the generator, up to three pieces', () => {
  it('reproduces the reference counts', () => {
    expect(materialsUpTo(3).filter((material) => solution.has(material))).toHaveLength(16);
    expect(compareCounts(solution)).toEqual([]);
    expect(compareCounts(spoiled())).toEqual([expect.stringContaining('0m2k-0m1k')]);
  });

  it('values a position with White to move', () => {
    expect(solution.lookUp(positionOf('W:WK29,K30:BK1'))).toBe(33);
  });

  it('agrees with the committed files in every position', async () => {
    const tables = await loadTables();
    const endings = materialsUpTo(3).map((material) => solution.of(material));
    expect(verifyTables(tables, endings)).toMatchObject({
      positions: 199_520,
      wrongResults: 0,
      wrongDistances: 0,
    });
    expect(verifyTables(tables, [spoiled().of(TWO_KINGS)]).wrongResults).toBe(1);
  });

  it('solves only what its folder lacks', () => {
    const work = copyOfWork('resumed');
    rmSync(join(work, '0m2k-0m1k.values'));
    const solved = [];
    const resumed = solveUpTo(3, work, (material) => solved.push(nameOf(material)));
    expect(solved).toEqual(['0m1k-0m2k']);
    expect(resumed.of(TWO_KINGS).values).toEqual(solution.of(TWO_KINGS).values);
  });

  it('names a work file that is cut short', () => {
    const work = copyOfWork('cut');
    truncateSync(join(work, '0m2k-0m1k.values'), 10);
    expect(() => solveUpTo(3, work)).toThrow('0m2k-0m1k.values has the wrong length');
  });
});
