import { browser } from 'wxt/browser';

const SAVE_KEY = 'save';
const SAVE_LOCK = 'kingfisher-save';

/** The place where the save lives, shared by every open view. */
export interface SaveArea {
  /** Undefined when nothing is stored. */
  read(): Promise<unknown>;
  /** Writes the save and, in the same write, any damaged original that is to be kept aside. */
  write(stored: unknown, damaged?: { readonly original: unknown }): Promise<void>;
  clear(): Promise<void>;
  /** Runs work while no other view can. A view that closes frees the lock. */
  locked(work: () => Promise<void>): Promise<void>;
  onChanged(listener: () => void): void;
}

export const localArea: SaveArea = {
  read: async () => (await browser.storage.local.get(SAVE_KEY))[SAVE_KEY],
  write: (stored, damaged) =>
    browser.storage.local.set({
      [SAVE_KEY]: stored,
      ...(damaged && { [`damaged-${Date.now()}`]: damaged.original }),
    }),
  clear: () => browser.storage.local.clear(),
  locked: async (work) => navigator.locks.request(SAVE_LOCK, work),
  onChanged: (listener) => browser.storage.onChanged.addListener(listener),
};
