<script setup lang="ts">
import type { OtisPose } from './pose';

defineProps<{ pose: OtisPose }>();
</script>

<template>
  <svg viewBox="0 0 300 320" :data-pose="pose" aria-hidden="true">
    <ellipse cx="150" cy="220" rx="70" ry="90" fill="#f3e6c6" />
    <ellipse cx="150" cy="95" rx="72" ry="50" fill="#7b4c2c" />
  </svg>
</template>
