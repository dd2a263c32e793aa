<script setup lang="ts">
/** The loose end, then each turn from the bottom up. */
const LENGTHS = [
  'M80 296C56 296 56 316 40 319q-7 1-14 1',
  'M66 280C22 296 70 315 140 315S258 296 214 280',
  'M70 265C28 281 74 299 140 299S252 281 210 265',
  'M84 254C30 264 72 283 140 283S250 264 196 254',
];
</script>

<template>
  <g fill="none">
    <ellipse cx="142" cy="310" rx="112" ry="19" fill="#1d0f08" stroke="none" opacity=".3" />
    <ellipse cx="140" cy="280" rx="82" ry="30" fill="#5c3a16" stroke="none" />
    <g v-for="length in LENGTHS" :key="length">
      <path :d="length" stroke="#55340f" stroke-width="18" />
      <path :d="length" stroke="#b3803f" stroke-width="15" />
      <path :d="length" stroke="#e3bb74" stroke-width="9" transform="translate(0 -2.5)" />
      <path :d="length" stroke="url(#otis-twist)" stroke-width="15" />
    </g>
    <path d="M22 315l-9-3m8 6-11 0m11 3-10 4m12-1-6 5" stroke="#e3bb74" stroke-width="2.6" />
    <path d="M25 312.5l2 15" stroke="#862a25" stroke-width="5" />
  </g>
</template>
