<script setup lang="ts">
import CabinDialog from '../kit/CabinDialog.vue';
</script>

<template>
  <CabinDialog title="Import or export" wide />
</template>
