<script setup lang="ts">
import type { MarkKind } from './mark';

defineProps<{ kind: MarkKind }>();
</script>

<template>
  <svg class="mark" viewBox="0 0 100 100" :data-mark="kind" aria-hidden="true">
    <circle cx="50" cy="50" r="44" fill="none" stroke="#fbf1d9" stroke-width="5" />
  </svg>
</template>

<style scoped>
.mark {
  position: absolute;
  inset: 0;
  pointer-events: none;
}
</style>
