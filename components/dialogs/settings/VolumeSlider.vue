<script setup lang="ts">
import { ref, watch } from 'vue';

const volume = defineModel<number>({ required: true });

/** Saved values trail the thumb by a moment, and must not tug it back while it has the focus. */
const position = ref(volume.value);
const focused = ref(false);
watch(volume, (saved) => {
  if (!focused.value) position.value = saved;
});
</script>

<template>
  <label>
    Volume
    <input
      v-model.number="position"
      type="range"
      min="0"
      max="1"
      step="0.05"
      :aria-valuetext="`${Math.round(position * 100)}%`"
      :style="{ '--filled': `${position * 100}%` }"
      @input="volume = position"
      @focus="focused = true"
      @blur="focused = false"
    />
  </label>
</template>

<style scoped>
label {
  display: flex;
  align-items: center;
  font-weight: 800;
  gap: 12px;
}

input {
  min-width: 0;
  height: 26px;
  flex: 1;
  border-radius: 13px;
  margin: 0;
  appearance: none;
  background: linear-gradient(90deg, var(--green) var(--filled), #8d611966 0) center / 100% 7px
    no-repeat;
  cursor: pointer;

  --thumb: radial-gradient(circle at 35% 28%, var(--brass-light), var(--brass) 70%);
}

/* A browser drops a whole rule for one selector that it does not know, so these stay apart. */
input::-webkit-slider-thumb {
  width: 22px;
  height: 22px;
  border: 1.5px solid var(--brass-deep);
  border-radius: 50%;
  appearance: none;
  background: var(--thumb);
}

input::-moz-range-thumb {
  width: 19px;
  height: 19px;
  border: 1.5px solid var(--brass-deep);
  border-radius: 50%;
  background: var(--thumb);
}

@media (forced-colors: active) {
  input {
    border: 1px solid;
  }
}
</style>
