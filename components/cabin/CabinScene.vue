<script setup lang="ts">
import OtisFigure from '../otis/figure/OtisFigure.vue';
import type { OtisPose } from '../otis/figure/pose';
import CabinWindow from './CabinWindow.vue';
import SpeechBubble from './SpeechBubble.vue';

defineProps<{ pose: OtisPose; line: string }>();
</script>

<template>
  <div class="scene">
    <div class="scene-parts">
      <CabinWindow class="scene-window" />
      <div class="scene-bench" />
      <div class="scene-lamp" />
      <div class="scene-seat"><OtisFigure :pose="pose" /></div>
      <SpeechBubble v-if="line" class="scene-speech" :line="line" />
    </div>
  </div>
</template>

<style src="./layouts/scene.css"></style>
