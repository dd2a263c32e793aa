<script setup lang="ts">
const STARS = [
  { x: -36, y: -34, size: 1.1 },
  { x: 38, y: -28, size: 0.9 },
  { x: 6, y: -48, size: 0.7 },
  { x: 42, y: 20, size: 0.7 },
  { x: -44, y: 12, size: 0.6 },
  { x: -14, y: 42, size: 0.5 },
];
</script>

<template>
  <svg class="sparkle" viewBox="-50 -50 100 100" aria-hidden="true">
    <path
      v-for="({ x, y, size }, index) in STARS"
      :key="index"
      d="M0-16Q2-2 16 0 2 2 0 16-2 2-16 0-2-2 0-16Z"
      :style="{ '--x': `${x}px`, '--y': `${y}px`, '--size': size, '--delay': `${index * 60}ms` }"
    />
  </svg>
</template>

<style scoped>
.sparkle {
  position: absolute;
  inset: 0;
  width: 100%;
  height: 100%;
  overflow: visible;
  fill: #fff6c4;
  stroke: #c9860f;
  stroke-width: 1.5;
  pointer-events: none;
}

path {
  translate: var(--x) var(--y);
  scale: 0;
  animation: twinkle 0.9s ease-out var(--delay);
}

:root:is([data-still], [data-motion='reduced']) path {
  scale: calc(var(--size) * 0.6);
  animation: none;
}

@keyframes twinkle {
  from {
    translate: 0 0;
    rotate: -90deg;
  }

  45% {
    translate: var(--x) var(--y);
    scale: calc(var(--size) * 1.4);
  }
}
</style>
