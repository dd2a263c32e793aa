<!-- Each child is a column of sections. They stand side by side once each has `--column` of width. -->
<template>
  <div class="columns"><slot /></div>
</template>

<style scoped>
.columns,
.columns > :slotted(*) {
  display: grid;
  align-content: start;
  gap: var(--between-sections) 22px;
}

.columns {
  grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--column)), 1fr));
}

.columns > :slotted(*) {
  grid-template-columns: minmax(0, 1fr);
}
</style>
