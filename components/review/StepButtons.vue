<script setup lang="ts">
import {
  ChevronFirst,
  ChevronLast,
  ChevronLeft,
  ChevronRight,
  ListOrdered,
  MessageCircle,
} from '@lucide/vue';
import { useReviewStore } from '@/stores/review';
import RoundButton from '../kit/RoundButton.vue';

const listing = defineModel<boolean>('listing', { required: true });

const STEPS = [
  { label: 'Start of the game', icon: ChevronFirst, by: -Infinity },
  { label: 'Previous move', icon: ChevronLeft, by: -1 },
  { label: 'Next move', icon: ChevronRight, by: 1 },
  { label: 'End of the game', icon: ChevronLast, by: Infinity },
];

const review = useReviewStore();
</script>

<template>
  <div class="step-buttons">
    <RoundButton
      v-for="{ label, icon, by } in STEPS"
      :key="label"
      :class="{ far: !Number.isFinite(by) }"
      :label
      :icon
      :aria-disabled="review.ply === (by < 0 ? 0 : review.lastPly) || undefined"
      @click="review.goTo(review.ply + by)"
    />
    <RoundButton
      class="swap"
      :label="listing ? 'Show Otis’s note' : 'Show the moves'"
      :icon="listing ? MessageCircle : ListOrdered"
      :aria-disabled="review.lastPly === 0 || undefined"
      @click="listing = !listing && review.lastPly > 0"
    />
  </div>
</template>

<style scoped>
.step-buttons {
  display: flex;
  align-items: center;
  justify-content: space-evenly;
}

[aria-disabled] {
  cursor: default;
  opacity: 0.45;
}

.step-buttons .swap {
  display: var(--swap, none);
}

@container review (width >= 300px) {
  .step-buttons {
    gap: 4px;
  }
}

@container review ((width < 200px) or (300px <= width < 460px)) and (height < 480px) {
  .step-buttons .far {
    display: none;
  }
}
</style>
