<script setup lang="ts">
import { Eye, Lightbulb, Undo2 } from '@lucide/vue';
import { usePuzzleStore } from '@/stores/puzzle';
import CabinButton from '../kit/CabinButton.vue';

defineProps<{ canRetry: boolean }>();
defineEmits<{ retry: []; hint: [] }>();

const store = usePuzzleStore();
</script>

<template>
  <CabinButton
    :icon="Undo2"
    :tone="store.phase === 'refuted' ? 'oxblood' : 'green'"
    :unavailable="!canRetry"
    aria-keyshortcuts="U"
    @click="$emit('retry')"
  >
    Retry
  </CabinButton>
  <CabinButton
    :icon="Lightbulb"
    :unavailable="!store.canHint"
    aria-keyshortcuts="H"
    @click="$emit('hint')"
  >
    Hint
  </CabinButton>
  <CabinButton :icon="Eye" :unavailable="!store.canShow" @click="store.showSolution">
    Solution
  </CabinButton>
</template>

<style scoped>
button {
  padding-inline: 0;
}

@container shelf (width < 310px) and (height < 80px) {
  button {
    flex-direction: column;
    padding: 2px 0 0;
    font-size: min(13px, 6cqw);
    gap: 0;
  }
}
</style>
