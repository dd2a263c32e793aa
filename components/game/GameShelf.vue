<script setup lang="ts">
import { Lightbulb, Menu, Undo2 } from '@lucide/vue';
import CabinButton from '../kit/CabinButton.vue';

defineProps<{ canUndo: boolean; canHint: boolean }>();
defineEmits<{ undo: []; hint: []; menu: [] }>();
</script>

<template>
  <CabinButton :icon="Undo2" :unavailable="!canUndo" aria-keyshortcuts="U" @click="$emit('undo')">
    Undo
  </CabinButton>
  <CabinButton
    :icon="Lightbulb"
    :unavailable="!canHint"
    aria-keyshortcuts="H"
    @click="$emit('hint')"
  >
    Hint
  </CabinButton>
  <CabinButton :icon="Menu" aria-haspopup="dialog" @click="$emit('menu')">Menu</CabinButton>
</template>

<style scoped>
@container shelf (width < 290px) and (height < 80px) {
  button {
    flex-direction: column;
    padding: 2px 0 0;
    font-size: 13px;
    gap: 0;
  }
}
</style>
