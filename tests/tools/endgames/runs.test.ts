import fc from 'fast-check';
import { expect, it } from 'vitest';
import { readDataFile } from '@/engine/byte-reader';
import { GROUPS, keyOf, materialsUpTo, rankGroups } from '@/engine/endgame/indexing';
import { readRunTable } from '@/engine/endgame/run-table';
import { seededRandom } from '@/engine/random';
import { BOARD_SIZE } from '@/engine/rules/generator';
import { Ending } from '@/tools/endgames/ending';
import { ANY_VALUE, encodeRunTable } from '@/tools/endgames/runs';

const FORMAT = { name: 'test', signature: '' };

it('a run table gives back every value that matters, however long its runs', () => {
  const materials = fc.constantFrom(...materialsUpTo(3));
  const changeRates = fc.constantFrom(0, 0.001, 0.1, 1);
  fc.assert(
    fc.property(materials, changeRates, fc.nat(), (material, changeRate, seed) => {
      const ending = new Ending(material);
      const random = seededRandom(seed);
      let current = 7;
      const values = Uint8Array.from({ length: ending.size }, () => {
        if (random() < changeRate) current = Math.floor(random() * 50);
        return random() < 0.2 ? ANY_VALUE : current;
      });
      const table = readDataFile(FORMAT, encodeRunTable(ending, values), (reader) =>
        readRunTable(reader, material, 50),
      ).value;

      const board = new Int32Array(BOARD_SIZE);
      const ranks = new Int32Array(GROUPS);
      const firstWrong = values.findIndex((value, index) => {
        if (value === ANY_VALUE || !ending.place(index, board)) return false;
        return rankGroups(board, 0, ranks) !== keyOf(material) || table.valueAt(ranks) !== value;
      });
      expect(firstWrong).toBe(-1);
    }),
    { seed: 1, numRuns: 20 },
  );
});
