import { describe, expect, test, vi } from 'vitest';
import { startGame } from '@/engine/game/game';
import { readData } from '@/tools/shared/data-files';
import { preparedEngine } from './engines';

const NETWORK_FILES = ['network.bin', 'network-kernel.bin'];
const FILES = [...NETWORK_FILES, 'endgame-results.bin', 'endgame-distances.bin', 'book.bin'];

const FAULTS = {
  missing: () => Promise.reject(new Error('not found')),
  'cut short': async (file: string) => (await readData(file)).slice(0, 100),
};

describe('the data files', () => {
  test('are read once, and tables and book only when jumps are compulsory', async () => {
    const read = vi.fn(readData);
    const filesRead = () => read.mock.calls.flat().sort();
    const engine = await preparedEngine({ readData: read }, startGame(undefined, 'optional'));
    expect(filesRead()).toEqual([...NETWORK_FILES].sort());

    await Promise.all([engine.prepare(startGame()), engine.prepare(startGame())]);
    expect(filesRead()).toEqual([...FILES].sort());
  });

  describe.each(Object.entries(FAULTS))('when one is %s', (_, readBroken) => {
    test.each(FILES)('Otis plays without %s, and the fault is reported once', async (broken) => {
      const onFault = vi.fn();
      const engine = await preparedEngine({
        readData: (file) => (file === broken ? readBroken(file) : readData(file)),
        onFault,
      });
      await engine.prepare(startGame());
      expect(onFault).toHaveBeenCalledExactlyOnceWith(expect.stringContaining(broken));
      expect(engine.choose(startGame(), 'sharp').move).not.toBeNull();
    });
  });
});
