<script setup lang="ts">
import { Eye, Lightbulb, Undo2 } from '@lucide/vue';
import { usePuzzleStore } from '@/stores/puzzle';
import ShelfButton from '../kit/ShelfButton.vue';

defineProps<{ canRetry: boolean }>();
defineEmits<{ retry: []; hint: [] }>();

const store = usePuzzleStore();
</script>

<template>
  <ShelfButton
    :icon="Undo2"
    :tone="store.phase === 'refuted' ? 'oxblood' : 'green'"
    :unavailable="!canRetry"
    aria-keyshortcuts="U"
    @click="$emit('retry')"
  >
    Retry
  </ShelfButton>
  <ShelfButton
    :icon="Lightbulb"
    :unavailable="!store.canHint"
    aria-keyshortcuts="H"
    @click="$emit('hint')"
  >
    Hint
  </ShelfButton>
  <ShelfButton :icon="Eye" :unavailable="!store.canShow" @click="store.showSolution">
    Solution
  </ShelfButton>
</template>
