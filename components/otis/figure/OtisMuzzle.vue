<template>
  <g>
    <path d="M-18 24V33Q0 51 18 33V24Z" fill="#fbedd0" stroke="#c9a271" stroke-width="1.2" />
    <g class="mouth">
      <path d="M-21 22C-19 55 19 55 21 22Z" fill="#5a1c18" />
      <path d="M-11 41Q0 33 11 41 0 50-11 41Z" fill="#e77f76" stroke="none" />
    </g>
    <g v-for="mirror in [-1, 1]" :key="mirror" :transform="`scale(${mirror} 1)`">
      <path d="M-.4 2C14-4 36 4 37 18 36 35 8 37-.4 23Z" fill="url(#otis-muzzle)" stroke="none" />
      <path d="M0 14v8C6 35 30 35 37 19m-3-2.5q4 .5 6 4" fill="none" stroke-width="1.9" />
      <path d="M15 20h0m7-3h0m0 7h0m6-4h0" stroke="#9a7048" stroke-width="1.9" />
      <g class="whiskers" fill="#fffaf0" stroke="#6b4a2e" stroke-width=".45">
        <path
          d="M30 14Q66 0 103 7 66 2.5 30 15.5ZM33 20Q72 13 107 27 72 15.5 33 21.5ZM31 25Q68 25 97 46 68 27.5 31 26.5ZM27 28Q56 34 76 56 55 36 27 29.5Z"
        />
      </g>
    </g>
    <path
      d="M-18 1C-17-6-8-6-5-7Q0-9 5-7C8-6 17-6 18 1 18 8 8 10 4 14Q0 17-4 14C-8 10-18 8-18 1Z"
      fill="#35201a"
      stroke="#1d0f08"
    />
    <path d="M-13 3q4-1 6 4M13 3q-4-1-6 4" fill="none" stroke="#0f0705" stroke-width="2.6" />
    <path d="M-9-2.5q7-3.5 13-1.5" fill="none" stroke="#b39a90" stroke-width="2.4" />
  </g>
</template>

<style scoped>
.mouth {
  transform: scaleY(var(--mouth-open, 0));
  transform-origin: 0 22px;
}

.whiskers {
  transform-origin: 28px 20px;
  animation: var(--whiskers-motion, none);
}
</style>
