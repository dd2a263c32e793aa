<script setup lang="ts">
import type { ReviewSubject } from '@/stores/view';
import CheckersBoard from '../board/CheckersBoard.vue';
import ScreenFrame from '../shell/ScreenFrame.vue';

defineProps<{ subject: ReviewSubject }>();
</script>

<template>
  <ScreenFrame pose="idle" line="" :status="{ text: subject.title ?? 'Review' }" roomy>
    <template #board
      ><CheckersBoard :game="subject.game" :bottom="subject.player ?? 'black'"
    /></template>
  </ScreenFrame>
</template>
