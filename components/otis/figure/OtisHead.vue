<script setup lang="ts">
import OtisCap from './OtisCap.vue';
import OtisEye from './OtisEye.vue';
import OtisMuzzle from './OtisMuzzle.vue';

const SKULL =
  'M0-44C28-44 50-39 61-22 67-12 70-3 75 7l-3 0 5 10-4-1 1 10-4-2C60 44 32 53 0 53S-60 44-70 24l-4 2 1-10-4 1 5-10-3 0C-70-3-67-12-61-22-50-39-28-44 0-44Z';
</script>

<template>
  <g transform="translate(140 98)">
    <g class="head">
      <g v-for="mirror in [-1, 1]" :key="mirror" :transform="`scale(${mirror} 1)`">
        <path d="M60-19C67-26 77-20 76-11 75-5 72-3 66-2Z" fill="#744524" />
        <path d="M66-14q5-4 6 2 0 3-3 5Z" fill="#3f2212" stroke="none" />
      </g>
      <path :d="SKULL" fill="url(#otis-fur)" stroke="none" />
      <path
        d="M-73 16C-62 4-46 9-33 5-20 1-14-7 0-7S20 1 33 5C46 9 62 4 73 16l1 10-4-2C60 44 32 53 0 53S-60 44-70 24l-4 2Z"
        fill="url(#otis-pale)"
        stroke="none"
      />
      <path :d="SKULL" fill="none" />
      <path
        d="M-7-16l-1-6m8 5v-8m7 9 1-6M-53-10l-5 4m4 2-6 4M53-10l5 4m-4 2 6 4M-14-35l-2-4m9 2-1-5m9 5 1-5"
        stroke="#c08c54"
        stroke-width="1.3"
      />
      <g class="face">
        <g
          v-for="mirror in [-1, 1]"
          :key="mirror"
          :transform="`scale(${mirror} 1)`"
          :style="{ '--mirror': mirror }"
        >
          <ellipse cx="50" cy="17" rx="16" ry="11" fill="url(#otis-blush)" stroke="none" />
          <OtisEye />
        </g>
        <OtisMuzzle />
      </g>
      <OtisCap />
    </g>
  </g>
</template>

<style scoped>
.head {
  transform: var(--head, rotate(-3deg));
  transform-origin: 0 46px;
  animation: var(--head-motion, none);
}

/* Sliding the features across the skull turns the head. */
.face {
  transform: var(--face, translate(3px, 0));
}
</style>
