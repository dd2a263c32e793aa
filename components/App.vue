<script setup lang="ts">
import { defineAsyncComponent, watch, watchEffect } from 'vue';
import { pointToolbarButton } from '@/platform/toolbar-button';
import { useSettingsStore } from '@/stores/settings';
import { useViewStore } from '@/stores/view';
import DialogHost from './dialogs/DialogHost.vue';
import GameScreen from './game/GameScreen.vue';
import NoticeBar from './shell/NoticeBar.vue';

const ReviewScreen = defineAsyncComponent(() => import('./review/ReviewScreen.vue'));
const PuzzleScreen = defineAsyncComponent(() => import('./puzzles/PuzzleScreen.vue'));

const view = useViewStore();
const settings = useSettingsStore();

// The styles decide what may move from these two attributes.
watchEffect(() => {
  const root = document.documentElement;
  root.dataset.motion = settings.reducedMotion ? 'reduced' : 'full';
  root.toggleAttribute('data-still', view.still);
});

watch(() => settings.current.toolbarOpens, pointToolbarButton);
</script>

<template>
  <NoticeBar />
  <GameScreen v-if="view.screen.name === 'game'" />
  <ReviewScreen v-else-if="view.screen.name === 'review'" :subject="view.screen.subject" />
  <PuzzleScreen v-else />
  <DialogHost />
</template>
