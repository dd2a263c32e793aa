<script setup lang="ts">
import { computed, onMounted, ref, watch } from 'vue';
import type { Side } from '@/engine/rules/squares';
import { type Announcement, useStatusStore } from '@/stores/status';
import CookiePiece from '../art/CookiePiece.vue';
import SpokenText from '../kit/SpokenText.vue';

const { news } = defineProps<{ news: Announcement; turn?: Side }>();
const status = useStatusStore();

watch(() => news, status.clear, { immediate: true });

const text = computed(() => status.remark?.text ?? news.text);
const spoken = computed(() => (status.remark ?? news).spoken);

/** A screen reader skips words that have not changed, so each announcement gets a new element. */
const serial = ref(0);
watch([() => news, () => status.remark], () => serial.value++);
// It also skips what a live region held from birth.
onMounted(() => requestAnimationFrame(() => serial.value++));
</script>

<template>
  <div class="status-line">
    <span v-if="turn" class="turn"><CookiePiece :side="turn" :king="false" /></span>
    <p role="status" aria-live="polite">
      <span :key="serial">
        <span :aria-hidden="spoken ? true : undefined" data-status>{{ text }}</span>
        <SpokenText v-if="spoken">{{ ` ${spoken}` }}</SpokenText>
      </span>
    </p>
  </div>
</template>

<style scoped>
.status-line {
  display: flex;
  height: 100%;
  align-items: center;
  justify-content: center;
  gap: 0.4em;
}

.turn {
  width: 1.9em;
  height: 1.9em;
  flex: none;
  border-radius: 0.45em;
  background: var(--square-dark); /* Either cookie would vanish on one of the two papers. */
  forced-color-adjust: none;
}

@media (width < 230px) {
  .turn {
    display: none;
  }
}
</style>
