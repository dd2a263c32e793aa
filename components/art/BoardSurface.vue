<template>
  <div class="surface">
    <div class="squares"><slot /></div>
  </div>
</template>

<style scoped>
.surface {
  position: relative;
  width: 100%;
  height: 100%;
  background: var(--oxblood);
}

.squares {
  position: absolute;
  inset: 3.4%;
  background: repeating-conic-gradient(var(--square-dark) 0 25%, var(--square-light) 0 50%) 0 0 /
    25% 25%;
}
</style>
