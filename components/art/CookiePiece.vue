<script setup lang="ts">
import type { Side } from '@/engine/rules/squares';

defineProps<{ side: Side; king: boolean }>();
</script>

<template>
  <svg class="cookie-piece" viewBox="-50 -50 100 100" aria-hidden="true">
    <circle cx="1.5" cy="5" r="41" fill="url(#cookie-shadow)" />
    <template v-if="king">
      <use :href="`#cookie-${side}`" transform="translate(0 4) scale(1 .92)" />
      <!-- A cream filling shows that there are two. -->
      <ellipse rx="34.5" ry="32.5" :fill="side === 'black' ? '#e9c58c' : '#8a4a1c'" />
      <g transform="translate(0 -9) scale(.98 .92)">
        <use :href="`#cookie-${side}`" />
        <use href="#icing-crown" y="1" />
      </g>
    </template>
    <use v-else :href="`#cookie-${side}`" y="-2.5" />
  </svg>
</template>

<style scoped>
.cookie-piece {
  display: block;
  width: 100%;
  height: 100%;
  overflow: visible;
}
</style>
