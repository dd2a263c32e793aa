<script setup lang="ts">
import { type Side, squareName, SQUARES } from '@/engine/rules/squares';
import { pointOf } from './drawn-pieces';
import { translation } from './motion';

defineProps<{ bottom: Side; kind: 'letters' | 'numbers' }>();
</script>

<template>
  <div class="labels" aria-hidden="true">
    <span
      v-for="square in SQUARES"
      :key="square"
      :style="{ translate: translation(pointOf(square, bottom)) }"
    >
      <b>{{ kind === 'numbers' ? square : squareName(square, bottom) }}</b>
    </span>
  </div>
</template>

<style scoped>
.labels {
  position: absolute;
  z-index: 2;
  inset: 0;
  pointer-events: none;
}

span {
  position: absolute;
  width: 12.5%;
  height: 12.5%;
}

/* A chip of its own, so that it reads the same over a square, a ring or a cookie's edge. */
b {
  position: absolute;
  padding: 0 0.2em;
  border-radius: 0 0 0.4em;
  background: #173f4d;
  color: var(--cream);
  font: 800 clamp(7px, 2.6cqw, 13px) / 1.15 var(--font-text);
}
</style>
