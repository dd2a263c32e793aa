<script setup lang="ts">
import { Menu, Undo2 } from '@lucide/vue';
import { t } from '@/platform/catalogue';
import ShelfButton from '../kit/ShelfButton.vue';
import HintButton from '../shell/HintButton.vue';

defineProps<{ canUndo: boolean; canHint: boolean }>();
defineEmits<{ undo: []; hint: []; menu: [] }>();
</script>

<template>
  <ShelfButton :icon="Undo2" :unavailable="!canUndo" aria-keyshortcuts="U" @click="$emit('undo')">
    {{ t('undo') }}
  </ShelfButton>
  <HintButton :unavailable="!canHint" @click="$emit('hint')" />
  <ShelfButton :icon="Menu" aria-haspopup="dialog" @click="$emit('menu')">{{
    t('menu')
  }}</ShelfButton>
</template>
