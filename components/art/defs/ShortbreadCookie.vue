<script setup lang="ts">
const FLUTES = 14;

function around(count: number, radius: number, offset = 0): string[] {
  return Array.from({ length: count }, (_, index) => {
    const angle = ((index + offset) / count) * 2 * Math.PI;
    return `${(radius * Math.sin(angle)).toFixed(1)} ${(radius * Math.cos(angle)).toFixed(1)}`;
  });
}

const notches = around(FLUTES, 32.5);
const edge = `M${notches.at(-1)}${notches.map((point) => `A8.3 8.3 0 0 0 ${point}`).join('')}`;
const creases = around(FLUTES, 26.5)
  .map((point, index) => `M${point}L${notches[index]}`)
  .join('');
const holes = ['0 0', ...around(6, 14, 0.5)].map((point) => `M${point}h0`).join('');
</script>

<template>
  <radialGradient id="shortbread-top" cx=".44" cy=".4" r=".62">
    <stop stop-color="#fff5d6" />
    <stop offset=".65" stop-color="#fce7b2" />
    <stop offset="1" stop-color="#f3cd85" />
  </radialGradient>
  <g id="cookie-white" stroke-linecap="round" stroke-linejoin="round">
    <path :d="edge" transform="translate(0 5)" fill="#cf9443" stroke="#7d4c17" stroke-width="1.2" />
    <path :d="edge" fill="url(#shortbread-top)" stroke="#b97f33" />
    <path :d="creases" stroke="#dfb064" stroke-width="1.6" />
    <circle cy="1" r="23" fill="none" stroke="#fffbea" stroke-width="1.3" />
    <circle r="23" fill="none" stroke="#ebc680" stroke-width="1.3" />
    <path :d="holes" transform="translate(0 1.2)" stroke="#fffdf2" stroke-width="5.6" />
    <path :d="holes" stroke="#a86c26" stroke-width="4.8" />
    <path
      d="M-7-18h0M18-4h0M-18 5h0M6 18h0M7-6h0M-6 6h0M12-27h0M-27 12h0M26 15h0M-20-22h0"
      stroke="#dcab5c"
      stroke-width="1.2"
    />
  </g>
</template>
