<script setup lang="ts">
import { Lightbulb } from '@lucide/vue';
import { t } from '@/platform/catalogue';
import ShelfButton from '../kit/ShelfButton.vue';
</script>

<template>
  <ShelfButton :icon="Lightbulb" aria-keyshortcuts="H">{{ t('hint') }}</ShelfButton>
</template>
