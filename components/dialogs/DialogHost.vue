<script setup lang="ts">
import { type Component, defineAsyncComponent, nextTick, watch } from 'vue';
import { type DialogName, useViewStore } from '@/stores/view';
import { focusMainControl } from '../shell/focus';
import MenuDialog from './MenuDialog.vue';
import QuestionDialog from './QuestionDialog.vue';
import ToolsDialog from './ToolsDialog.vue';

const DIALOGS: Record<DialogName, Component> = {
  menu: MenuDialog,
  tools: ToolsDialog,
  'new-game': defineAsyncComponent(() => import('./NewGameDialog.vue')),
  settings: defineAsyncComponent(() => import('./settings/SettingsDialog.vue')),
  statistics: defineAsyncComponent(() => import('./StatisticsDialog.vue')),
  help: defineAsyncComponent(() => import('./help/HelpDialog.vue')),
  exchange: defineAsyncComponent(() => import('../exchange/ExchangeDialog.vue')),
};

const view = useViewStore();

/** One dialog leads to another, so the browser's own memory of the opener is not enough. */
let opener: Element | null = null;
watch(
  () => view.dialog !== null,
  async (open) => {
    if (open) return void (opener = document.activeElement);
    await nextTick();
    if (opener instanceof HTMLElement) opener.focus();
    if (document.activeElement === document.body) focusMainControl();
  },
);
</script>

<template>
  <QuestionDialog
    v-if="view.dialog?.name === 'question'"
    :key="view.dialog.question.title"
    :question="view.dialog.question"
  />
  <component :is="DIALOGS[view.dialog.name]" v-else-if="view.dialog" />
</template>
