<template>
  <g transform="translate(140 0)">
    <path d="M-54 240H54V268Q0 282-54 268Z" fill="#68401f" />
    <g v-for="mirror in [-1, 1]" :key="mirror" :transform="`scale(${mirror} 1)`">
      <path
        d="M16 250C22 232 62 226 68 250 71 266 60 280 46 284 26 284 12 268 16 250Z"
        fill="url(#otis-fur)"
      />
      <g class="foot">
        <path
          d="M32 274C28 284 24 292 25 299q2 6 7 2 3 7 9 3 5 5 10 0 7 3 8-3 7 1 6-6C63 287 58 280 55 272"
          fill="#633a1d"
        />
        <path d="M32 301l4-13m5 16 1-15m9 15-2-15m10 12-5-14" fill="none" stroke-width="1.2" />
        <path d="M37 280q6-3 13-1" fill="none" stroke="#a9713f" />
      </g>
    </g>
  </g>
</template>

<style scoped>
.foot {
  transform-origin: 44px 272px;
  animation: var(--feet-motion, none);
}
</style>
