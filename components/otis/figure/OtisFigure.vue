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
        <OtisHead />
        <OtisArm side="right" />
        <OtisArm side="left" />
      </g>
    </g>
  </svg>
</template>

<style src="./poses.css"></style>
