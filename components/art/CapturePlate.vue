<script setup lang="ts">
import type { Side } from '@/engine/rules/squares';

defineProps<{ side: Side; count: number; label: string }>();
</script>

<template>
  <div class="plate" role="img" :aria-label="label" :data-plate="side">{{ count }}</div>
</template>

<style scoped>
.plate {
  display: grid;
  width: var(--plate, 56px);
  aspect-ratio: 1;
  place-items: center;
  border-radius: 50%;
  background: var(--paper);
}
</style>
