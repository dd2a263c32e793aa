import { onMounted, type Ref, ref } from 'vue';

/** Shared, so that only the page's first screen waits. */
const drawn = ref(false);

/** True once the page has drawn a frame: the board comes first, and the scenery just behind it. */
export function useFirstFrame(): Readonly<Ref<boolean>> {
  // The callback runs before its frame is drawn, and the timer after.
  onMounted(() => requestAnimationFrame(() => setTimeout(() => (drawn.value = true))));
  return drawn;
}
