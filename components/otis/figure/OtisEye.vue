<template>
  <g transform="translate(32 -9)">
    <ellipse cy="-1" rx="13" ry="12" fill="#c9965e" stroke="none" opacity=".4" />
    <path class="brow" d="M-6-14q6-4 13 0" fill="none" stroke="#ecd0a2" stroke-width="3" />
    <g class="open" stroke="none">
      <ellipse rx="7.6" ry="8.3" fill="#1d0f08" />
      <path d="M-5 3q5 5 10 0-1 4-5 4t-5-4" fill="#8a4f22" />
      <!-- Mirrored back on the far side, so that both eyes catch the same light. -->
      <g class="glint" fill="#fff">
        <circle cx="-2.4" cy="-3" r="2.7" />
        <circle cx="3" cy="2.4" r="1.1" opacity=".8" />
      </g>
    </g>
    <path class="shut" d="M-8 3q8-11 16 0" fill="none" stroke="#1d0f08" stroke-width="3.4" />
  </g>
</template>

<style scoped>
.open {
  opacity: var(--eyes-open, 1);
  scale: 1 var(--blink, 1);
  translate: calc(var(--gaze-x, 0px) * var(--mirror)) var(--gaze-y, 0);
}

.glint {
  scale: var(--mirror) 1;
}

.shut {
  opacity: calc(1 - var(--eyes-open, 1));
}

.brow {
  transform: var(--brow, none);
}
</style>
