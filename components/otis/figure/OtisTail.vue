<template>
  <g class="tail">
    <path
      d="M176 220C208 222 222 250 246 246 268 242 279 220 281 196q1-8 5-1C300 228 288 274 250 283 222 290 192 280 168 268Z"
      fill="url(#otis-fur)"
    />
    <path
      d="M196 273C236 290 284 280 289 222 278 266 240 278 196 273Z"
      fill="#4c2913"
      stroke="none"
      opacity=".55"
    />
    <path
      d="M214 246l9 6m6 4 9 2m12-3 9-2m7-7 6-7m5-9 3-8M222 263l9 3m14 0 9-1m11-7 6-5"
      stroke="#c08c54"
      stroke-width="1.3"
    />
  </g>
</template>

<style scoped>
.tail {
  transform: rotate(var(--tail, 0deg));
  transform-origin: 180px 250px;
  animation: var(--tail-motion, none);
}
</style>
