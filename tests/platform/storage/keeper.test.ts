import { afterEach, beforeEach, describe, expect, it, vi } from 'vitest';
import { ERASE, SaveKeeper } from '@/platform/storage/keeper';
import { changeSettings, newGame } from '@/stores/changes';
import version1 from '../../fixtures/save-v1.json';
import { memoryStorage } from '../../support/memory-area';

async function openView(storage, faults = {}) {
  const area = storage.area();
  Object.assign(area.faults, faults);
  const view = { faults: area.faults };
  view.keeper = new SaveKeeper(area, (shown) => Object.assign(view, shown));
  await view.keeper.open();
  return view;
}

beforeEach(() => {
  vi.useFakeTimers();
  vi.spyOn(console, 'warn').mockImplementation(() => {});
});
afterEach(() => vi.useRealTimers());

describe('the save keeper', () => {
  it('writes nothing on a first visit', async () => {
    const storage = memoryStorage();
    await openView(storage);
    expect(storage.stored).toBeUndefined();
  });

  it('holds a change while writing fails, and saves it by itself afterwards', async () => {
    const storage = memoryStorage();
    const view = await openView(storage, { write: true });
    await view.keeper.change(() => newGame(null));
    expect([view.trouble, view.save.match.game.ply, storage.stored]).toEqual([
      'failing',
      0,
      undefined,
    ]);

    view.faults.write = false;
    await vi.runOnlyPendingTimersAsync();
    expect([view.trouble, storage.stored.match.revision]).toEqual([null, view.save.match.revision]);
  });

  it('does not let a game begun while storage was unreadable replace the stored one', async () => {
    const storage = memoryStorage(version1);
    const view = await openView(storage, { read: true });
    await view.keeper.change(() => newGame(null));
    expect(view.save.match.game.ply).toBe(0);

    view.faults.read = false;
    await vi.runOnlyPendingTimersAsync();
    expect(storage.stored).toEqual(version1);
    expect(view.save.match.revision).toBe(version1.match.revision);
  });

  it('sets a damaged original aside once, however many views open it', async () => {
    const storage = memoryStorage('scribble');
    await Promise.all([openView(storage), openView(storage)]);
    expect(storage.setAside).toEqual(['scribble']);
    expect(storage.stored.damaged).toContain('game');
  });

  it('plays on over a newer version without touching it, until told to clear it', async () => {
    const storage = memoryStorage({ version: 99 });
    const view = await openView(storage);
    await view.keeper.change(() => newGame(null));
    await view.keeper.change(() => changeSettings({ speed: 'quick' }));
    expect([view.trouble, view.save.settings.speed]).toEqual(['newer-version', 'quick']);
    expect(storage.stored).toEqual({ version: 99 });

    await view.keeper.change(() => ERASE);
    expect([view.trouble, view.save.match, storage.stored]).toEqual([null, null, undefined]);
  });
});
