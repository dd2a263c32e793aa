import { defineStore } from 'pinia';
import { shallowRef } from 'vue';
import { localArea } from '@/platform/storage/area';
import { ERASE, SaveKeeper, type SaveTrouble } from '@/platform/storage/keeper';
import { EMPTY_SAVE } from '@/platform/storage/save';

/** This view's copy of the save. Shallow, so that no Vue proxy ever reaches storage. */
export const useSaveStore = defineStore('save', () => {
  const current = shallowRef(EMPTY_SAVE);
  const trouble = shallowRef<SaveTrouble | null>(null);

  const keeper = new SaveKeeper(localArea, (shown) => {
    current.value = shown.save;
    trouble.value = shown.trouble;
  });

  return {
    current,
    trouble,
    open: keeper.open.bind(keeper),
    change: keeper.change.bind(keeper),
    erase: () => keeper.change(() => ERASE),
    dismissDamage: () => keeper.change(() => (save) => ({ ...save, damaged: [] })),
  };
});
