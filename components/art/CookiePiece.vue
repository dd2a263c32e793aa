<script setup lang="ts">
import type { Side } from '@/engine/rules/squares';

defineProps<{ side: Side; king: boolean }>();
</script>

<template>
  <svg viewBox="0 0 100 100" width="100%" height="100%" style="display: block" aria-hidden="true">
    <use :href="`#cookie-${side}`" />
    <use v-if="king" href="#icing-crown" />
  </svg>
</template>
