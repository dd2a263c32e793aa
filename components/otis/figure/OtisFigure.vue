<script setup lang="ts">
import OtisArm from './OtisArm.vue';
import OtisHead from './OtisHead.vue';
import OtisLegs from './OtisLegs.vue';
import OtisPaints from './OtisPaints.vue';
import OtisSweater from './OtisSweater.vue';
import OtisTail from './OtisTail.vue';
import type { OtisPose } from './pose';
import RopeCoil from './RopeCoil.vue';
import { useIdleGesture } from './useIdleGesture';

defineProps<{ pose: OtisPose }>();

const gesture = useIdleGesture();
</script>

<template>
  <svg
    class="otis-figure"
    viewBox="0 0 300 330"
    :data-pose="pose"
    :data-gesture="gesture"
    aria-hidden="true"
  >
    <OtisPaints />
    <g stroke="#3a2110" stroke-width="1.7" stroke-linecap="round" stroke-linejoin="round">
      <OtisTail />
      <RopeCoil />
      <OtisLegs />
      <g class="upper-body">
        <OtisSweater />
        <OtisArm side="right" />
        <OtisHead />
        <OtisArm side="left" />
        <path class="clap" d="M140 163v-9m-13 12-6-7m32 7 6-7" stroke="#d9901a" stroke-width="3" />
      </g>
    </g>
  </svg>
</template>

<style src="./poses.css"></style>
