<script setup lang="ts">
defineProps<{ title: string }>();
</script>

<template>
  <section>
    <h3>{{ title }}</h3>
    <slot />
  </section>
</template>

<style scoped>
section {
  display: grid;
  gap: 10px;
  grid-template-columns: minmax(0, 1fr);
}

h3 {
  display: flex;
  align-items: center;
  font-size: 1.15em;
  gap: 8px;
}

h3::after {
  flex: 1;
  border-top: 3px double var(--brass);
  content: '';
}
</style>
