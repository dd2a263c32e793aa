<template>
  <defs>
    <radialGradient id="otis-fur" cx=".38" cy=".25" r=".85">
      <stop stop-color="#a9713f" />
      <stop offset=".55" stop-color="#835029" />
      <stop offset="1" stop-color="#59321a" />
    </radialGradient>
    <radialGradient id="otis-pale" cx=".44" cy=".3" r=".75">
      <stop offset=".3" stop-color="#f7e4c2" />
      <stop offset="1" stop-color="#d6b080" />
    </radialGradient>
    <radialGradient id="otis-muzzle" cy=".35" r=".7">
      <stop offset=".5" stop-color="#fff7e4" />
      <stop offset="1" stop-color="#f0d9b0" />
    </radialGradient>
    <radialGradient id="otis-blush">
      <stop stop-color="#e8836a" stop-opacity=".6" />
      <stop offset="1" stop-color="#e8836a" stop-opacity="0" />
    </radialGradient>
    <radialGradient id="otis-wool" cx=".38" cy=".35" r=".75">
      <stop offset=".25" stop-color="#fff9e8" />
      <stop offset=".75" stop-color="#eedfbb" />
      <stop offset="1" stop-color="#d2ba8c" />
    </radialGradient>
    <linearGradient id="otis-navy" x2=".4" y2="1">
      <stop stop-color="#416099" />
      <stop offset="1" stop-color="#1c2c52" />
    </linearGradient>
    <pattern
      id="otis-twist"
      width="8"
      height="8"
      patternUnits="userSpaceOnUse"
      patternTransform="rotate(38)"
    >
      <path d="M1 0v8" stroke="#6a441b" stroke-width="1.5" opacity=".8" />
      <path d="M4 0v8" stroke="#fff0c4" stroke-width="2" opacity=".35" />
    </pattern>
  </defs>
</template>
