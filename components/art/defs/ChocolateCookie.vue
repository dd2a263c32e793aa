<template>
  <radialGradient id="chocolate-top" cx=".36" cy=".28" r=".8">
    <stop stop-color="#57301a" />
    <stop offset=".55" stop-color="#3a1c0d" />
    <stop offset="1" stop-color="#2a1208" />
  </radialGradient>
  <g id="pressed-flower">
    <path
      v-for="petal in 6"
      :key="petal"
      d="M0-6C-10-12-7-22 0-22S10-12 0-6Z"
      :transform="`rotate(${petal * 60})`"
    />
    <circle r="4" />
  </g>
  <g id="cookie-black">
    <circle cy="5" r="36" fill="#1a0a04" />
    <circle r="36" fill="url(#chocolate-top)" stroke="#1a0a04" stroke-width="1.2" />
    <circle cy="1" r="28.5" fill="none" stroke="#7b4a2a" stroke-width="1.1" opacity=".7" />
    <circle r="28.5" fill="none" stroke="#1f0d05" stroke-width="1.5" />
    <use href="#pressed-flower" y="1.3" fill="#b47b4d" />
    <use href="#pressed-flower" y="-1.2" fill="#170803" />
    <use href="#pressed-flower" transform="scale(.96)" fill="#74431f" />
    <path
      d="M-30-13A33 33 0 0 1-7-32m6-.7h3"
      fill="none"
      stroke="#c08d63"
      stroke-width="2.2"
      stroke-linecap="round"
      opacity=".65"
    />
  </g>
</template>
