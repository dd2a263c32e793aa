<template>
  <span class="rose-spray" aria-hidden="true" />
</template>

<style scoped>
.rose-spray {
  display: block;
  width: var(--spray-width, 120px);
  aspect-ratio: 200 / 72;
  margin-inline: auto;
  background: url('./pictures/roses.svg?no-inline') center / contain no-repeat;
}
</style>
