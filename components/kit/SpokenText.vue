<template>
  <span class="spoken"><slot /></span>
</template>

<style scoped>
/* For screen readers alone. */
.spoken {
  position: absolute;
  overflow: hidden;
  width: 1px;
  height: 1px;
  clip-path: inset(50%);
  white-space: nowrap;
}
</style>
