<template>
  <g class="cap" stroke="#141c33">
    <path
      d="M-45-3C-58-9-64-22-53-29-36-39-6-44 20-41 44-39 62-31 60-19 59-11 52-6 45-3Z"
      fill="url(#otis-navy)"
    />
    <path
      d="M-51-24C-30-35 8-39 38-33"
      fill="none"
      stroke="#7794c9"
      stroke-width="2.5"
      opacity=".6"
    />

    <path d="M-46-9Q0-21 46-9L47 3Q0-6-47 3Z" fill="#1a2746" />
    <path d="M-47 2Q0-9 47 2C42 10 22 14 0 14S-42 10-47 2Z" fill="#222f52" />
    <path d="M-31 4Q-14 0 4 1" fill="none" stroke="#8ea6d4" stroke-width="2.2" opacity=".7" />
    <g fill="none">
      <path d="M-41-2Q0-11 41-2" stroke="#9c6c1c" stroke-width="3.6" />
      <path d="M-41-2Q0-11 41-2" stroke="#f6d67c" stroke-width="2.8" stroke-dasharray="1.6 3.6" />
      <path d="M0-28v14m-4-11h8m-11 6q2 5 7 5t7-5" stroke="#f6d67c" stroke-width="2" />
      <circle cy="-30" r="2" stroke="#f6d67c" stroke-width="1.4" />
    </g>
    <circle
      v-for="x in [-42, 42]"
      :key="x"
      :cx="x"
      cy="-2"
      r="3"
      fill="#f0c75e"
      stroke="#7a5214"
      stroke-width="1"
    />
  </g>
</template>

<style scoped>
.cap {
  transform: var(--cap, translate(-3px, -43px) rotate(-7deg) scale(0.94));
}
</style>
