import { defineStore } from 'pinia';
import { shallowRef } from 'vue';

export interface Announcement {
  /** Short enough for the narrowest status line: about 60 characters. */
  readonly text: string;
  /** What a screen reader says instead, where more detail helps. */
  readonly spoken?: string;
}

/** A passing remark that stands in the status line until the screen has news of its own. */
export const useStatusStore = defineStore('status', () => {
  /** Without `text` it is only spoken, and the visible line stays as it is. */
  const remark = shallowRef<Partial<Announcement> | null>(null);

  return {
    remark,
    say: (announcement: Partial<Announcement>) => void (remark.value = { ...announcement }),
    clear: () => void (remark.value = null),
  };
});
