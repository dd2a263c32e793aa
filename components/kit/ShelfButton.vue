<script setup lang="ts">
import CabinButton from './CabinButton.vue';
</script>

<template>
  <CabinButton class="shelf-button"><slot /></CabinButton>
</template>

<style scoped>
/* On a short shelf the icon goes above its label. */
@container shelf (width < 310px) and (height < 80px) {
  button.shelf-button {
    flex-direction: column;
    padding: 1px 0 0;
    font-size: min(13px, 6.4cqw);
    gap: 1px;
  }
}
</style>
