<script setup lang="ts">
/** Drawn hanging from the shoulder on the viewer's left; the other arm is its mirror image. */
defineProps<{ side: 'left' | 'right' }>();
</script>

<template>
  <g :transform="side === 'left' ? 'translate(99 171)' : 'translate(181 171) scale(-1 1)'">
    <g :style="{ transform: `rotate(var(--${side}-shoulder))` }" stroke="#7d6238">
      <path d="M-14-4C-12-16 10-16 14-2L14 36H-15Z" fill="#f6ebce" stroke="none" />
      <path
        d="M14 8C16 18 15 26 14 36 12 54-13 54-15 36-17 22-17 8-14-4q1-4 4-6"
        fill="url(#otis-wool)"
      />
      <path
        d="M3-3q0 5-7 7M3 4q0 5-7 7M3 11q0 5-7 7M3 18q0 5-7 7M3 25q0 5-7 7M-8-2v36M7-2v36"
        fill="none"
        stroke="#c4aa78"
        stroke-width="1.3"
      />
      <g transform="translate(0 35)">
        <g
          class="forearm"
          :style="{
            transform: `rotate(var(--${side}-elbow))`,
            animation: `var(--${side}-motion, none)`,
          }"
        >
          <g stroke="#3a2110">
            <path
              d="M-9 26C-14 36-13 44-9 47q2 4 6 3 3 3 6 0 5 0 6-4C13 42 13 34 9 26Z"
              fill="url(#otis-fur)"
            />
            <path d="M-3.5 49.5v-6m6.5 6v-6M-9 47l1-5" stroke-width="1.2" />
          </g>
          <path
            d="M-14-2C-15 8-14 17-12 24H12C14 17 15 8 13-2 8-14-9-14-14-2Z"
            fill="#f8eed4"
            stroke="none"
          />
          <path d="M-14 0C-15 8-14 17-12 24H12C14 17 15 10 14 3" fill="none" />
          <path
            d="M3-1q0 5-7 7M3 6q0 5-7 7M3 13q0 5-7 7M-8 0v21M7 0v21"
            fill="none"
            stroke="#c4aa78"
            stroke-width="1.3"
          />
          <rect x="-12.5" y="22" width="25" height="9" rx="3.5" fill="#eedfbb" />
          <path d="M-7.5 24v5m5-5v5m5-5v5m5-5v5" stroke="#b99d69" stroke-width="1.2" />
        </g>
      </g>
    </g>
  </g>
</template>
