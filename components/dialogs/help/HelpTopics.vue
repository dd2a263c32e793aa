<script setup lang="ts">
import BoardDiagram from './BoardDiagram.vue';
import type { Topic } from './topics';

defineProps<{ topics: readonly Topic[] }>();
</script>

<template>
  <div v-for="{ title, text, diagram } in topics" :key="title" class="topic">
    <p>
      <strong>{{ title }}.</strong> {{ text }}
    </p>
    <BoardDiagram v-if="diagram" :diagram />
  </div>
</template>

<style scoped>
.topic {
  display: flex;
  flex-wrap: wrap;
  align-items: center;
  justify-content: center;
  gap: 6px 14px;
}

p {
  flex: 1 1 150px;
}

strong {
  font-weight: 850;
}
</style>
