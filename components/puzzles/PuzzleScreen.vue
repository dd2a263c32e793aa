<script setup lang="ts">
import ScreenFrame from '../shell/ScreenFrame.vue';
</script>

<template>
  <ScreenFrame pose="idle" line="" :status="{ text: 'The tin is empty.' }" roomy />
</template>
