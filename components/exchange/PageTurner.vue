<script setup lang="ts">
import { ChevronLeft, ChevronRight } from '@lucide/vue';
import { formatCount } from '@/engine/notation/pdn/limits';
import { useCollectionStore } from '@/stores/collection';
import RoundButton from '../kit/RoundButton.vue';

const collection = useCollectionStore();
</script>

<template>
  <nav aria-label="Pages">
    <RoundButton :icon="ChevronLeft" label="Previous page" @click="collection.turnPage(-1)" />
    <p aria-live="polite" aria-atomic="true">
      Page {{ formatCount(collection.page + 1) }} of {{ formatCount(collection.pageCount) }}
    </p>
    <RoundButton :icon="ChevronRight" label="Next page" @click="collection.turnPage(1)" />
  </nav>
</template>

<style scoped>
nav {
  display: grid;
  align-items: center;
  gap: 6px;
  grid-template-columns: auto minmax(0, 11em) auto;
  justify-content: center;
  text-align: center;
}
</style>
