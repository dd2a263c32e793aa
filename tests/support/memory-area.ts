/** Storage shared by several views, each of which can be made to fail on its own. */
export function memoryStorage(stored = undefined) {
  const storage = { stored, setAside: [], lock: Promise.resolve(), area };

  function area() {
    const faults = { read: false, write: false };
    const unless = async (fault, work) => {
      // Yields first, as real storage does, so that unlocked views would interleave.
      await Promise.resolve();
      if (faults[fault]) throw new Error(`cannot ${fault}`);
      return work();
    };
    return {
      faults,
      read: () => unless('read', () => structuredClone(storage.stored)),
      write: (value, damaged) =>
        unless('write', () => {
          storage.stored = JSON.parse(JSON.stringify(value));
          if (damaged) storage.setAside.push(damaged.original);
        }),
      clear: () =>
        unless('write', () => Object.assign(storage, { stored: undefined, setAside: [] })),
      locked(work) {
        const done = storage.lock.then(work);
        storage.lock = done.catch(() => undefined);
        return done;
      },
      onChanged() {},
    };
  }

  return storage;
}
