<script setup lang="ts">
import { onMounted } from 'vue';
import type { Side } from '@/engine/rules/squares';
import type { Announcement } from '@/stores/status';
import { useViewStore } from '@/stores/view';
import CabinLayout from '../cabin/CabinLayout.vue';
import type { OtisPose } from '../otis/figure/pose';
import CabinToolbar from './CabinToolbar.vue';
import { focusMainControl } from './focus';
import StatusLine from './StatusLine.vue';

defineProps<{
  pose: OtisPose;
  /** What Otis says. */
  line: string;
  /** Announced whenever it is a new object, even with the same words. */
  status: Announcement;
  /** Whose cookie stands beside the status. */
  turn?: Side;
  roomy?: boolean;
}>();

const view = useViewStore();

// Focusing forces a layout, which would start the scenery loading ahead of the board's first frame.
onMounted(() => requestAnimationFrame(focusMainControl));
</script>

<template>
  <CabinLayout :pose :line :roomy @tin="view.show({ name: 'puzzles' })">
    <template #toolbar><CabinToolbar /></template>
    <template #status><StatusLine :news="status" :turn /></template>
    <template v-for="(_, name) in $slots" #[name]><slot :name /></template>
  </CabinLayout>
</template>
