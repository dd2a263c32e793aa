<template>
  <linearGradient id="icing-gold" x2=".3" y2="1">
    <stop stop-color="#ffe680" />
    <stop offset=".55" stop-color="#f7bb2a" />
    <stop offset="1" stop-color="#dd8f12" />
  </linearGradient>
  <!-- The dark outline is what sets gold apart from shortbread without colour. -->
  <g id="icing-crown" stroke-linecap="round" stroke-linejoin="round">
    <path
      d="M-18 15-23-8A4.5 4.5 0 1 1-18-11L-10-2-3-16A4.8 4.8 0 1 1 3-16L10-2 18-11A4.5 4.5 0 1 1 23-8L18 15Q0 21-18 15Z"
      fill="url(#icing-gold)"
      stroke="#4a2406"
      stroke-width="7"
      paint-order="stroke"
    />
    <path d="M-17 9Q0 14 17 9" fill="none" stroke="#b56d0b" stroke-width="1.8" />
    <path d="M-18-4l2 8M-2-10l-4 9M-1-21h0M-23-13h0M21-13h0" stroke="#fffbe0" stroke-width="2.4" />
    <circle cy="3" r="3.4" fill="#b8322b" />
  </g>
</template>
