<script setup lang="ts">
import { computed } from 'vue';
import type { Side, Square } from '@/engine/rules/squares';
import { pointOf } from './drawn-pieces';

const { path, bottom } = defineProps<{ path: readonly Square[]; bottom: Side }>();

/** How far, in squares along each axis, the arrow starts from the piece's middle. */
const CLEARANCE = 0.24;
const HEAD = 0.26;

/** A line through every landing, and two strokes for its head. Every leg is a diagonal. */
const outline = computed(() => {
  const points = path.map((square) => pointOf(square, bottom));
  const heading = (leg: number): { x: number; y: number } => ({
    x: Math.sign(points[leg + 1].x - points[leg].x),
    y: Math.sign(points[leg + 1].y - points[leg].y),
  });
  const [first, last] = [heading(0), heading(points.length - 2)];
  const start = `${points[0].x + first.x * CLEARANCE} ${points[0].y + first.y * CLEARANCE}`;
  const legs = points.slice(1).map(({ x, y }) => `L${x} ${y}`);
  return `M${start}${legs.join('')}m${-last.x * HEAD} 0h${last.x * HEAD}v${-last.y * HEAD}`;
});
</script>

<template>
  <svg viewBox="-0.5 -0.5 8 8" aria-hidden="true" data-arrow>
    <path :d="outline" stroke="#9c2a35" stroke-width="0.17" />
    <path :d="outline" stroke="#ffe3dc" stroke-width="0.1" />
  </svg>
</template>

<style scoped>
svg {
  position: absolute;
  z-index: 2;
  inset: 0;
  fill: none;
  pointer-events: none;
  stroke-linecap: round;
  stroke-linejoin: round;
}
</style>
