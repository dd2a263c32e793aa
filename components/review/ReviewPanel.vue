<script setup lang="ts">
import { ref, watch } from 'vue';
import type { Side } from '@/engine/rules/squares';
import { useReviewStore } from '@/stores/review';
import AnalysisProgress from './AnalysisProgress.vue';
import ChanceGraph from './ChanceGraph.vue';
import MoveList from './MoveList.vue';
import type { Note } from './notes';
import OtisNote from './OtisNote.vue';
import ReviewActions from './ReviewActions.vue';
import StepButtons from './StepButtons.vue';
import type { Voice } from './voice';

defineProps<{ note: Note; voice: Voice; bottom: Side }>();

const review = useReviewStore();

/** Where there is room for only one, the list takes the note's place. */
const listing = ref(false);
watch(
  () => review.subject,
  () => (listing.value = false),
);
</script>

<template>
  <section class="review-panel" aria-label="Review">
    <div class="parts" :class="{ listing }">
      <AnalysisProgress class="graph"><ChanceGraph :bottom /></AnalysisProgress>
      <StepButtons v-model:listing="listing" class="steps" />
      <OtisNote class="note" :note :voice />
      <ReviewActions class="actions" />
      <MoveList class="list" :voice />
    </div>
  </section>
</template>

<style scoped>
.review-panel {
  height: 100%;
  container: review / size;
}

.parts {
  display: grid;
  height: 100%;
  padding: 8px;
  font-size: 13.5px;
  gap: 6px;
  grid-template-areas: 'graph' 'steps' 'note' 'actions';
  grid-template-columns: minmax(0, 1fr);
  grid-template-rows: clamp(30px, 15cqh, 60px) auto minmax(0, 1fr) auto;
}

.graph {
  grid-area: graph;
}

.steps {
  grid-area: steps;
}

.note {
  grid-area: note;
}

.actions {
  grid-area: actions;
}

.list {
  grid-area: list;
}

/* A side panel: the steps stand beside the graph. */
@container review (width >= 300px) {
  .parts {
    font-size: 14.5px;
    grid-template-areas: 'graph steps' 'note note' 'actions actions';
    grid-template-columns: minmax(0, 1fr) auto;
    grid-template-rows: clamp(32px, 20cqh, 56px) minmax(0, 1fr) auto;
  }
}

/* A tall one: the list comes below. */
@container review (width >= 300px) and (height >= 340px) {
  .parts {
    grid-template-areas: 'graph steps' 'note note' 'actions actions' 'list list';
    grid-template-rows: 52px 6.6em auto minmax(0, 1fr);
  }
}

/* A short one: the actions stand beside the note. */
@container review (width >= 300px) and (height < 170px) {
  .parts {
    padding: 6px;
    font-size: 13px;
    gap: 4px 6px;
    grid-template-areas: 'graph steps' 'note actions';
    grid-template-rows: 32px minmax(0, 1fr);
  }
}

/* A broad one: the list has a column to itself. */
@container review (width >= 600px) {
  .parts {
    grid-template-areas: 'graph steps list' 'note note list' 'actions actions list';
    grid-template-columns: minmax(0, 1fr) auto 220px;
    grid-template-rows: clamp(32px, 20cqh, 56px) minmax(0, 1fr) auto;
  }
}

/* The tab. The list keeps its place, however many actions there are. */
@container review (height >= 480px) {
  .parts {
    padding: 12px;
    font-size: clamp(15px, 2.2cqh, 19px);
    gap: 10px;
    grid-template-areas: 'graph' 'steps' 'note' 'actions' 'list';
    grid-template-columns: minmax(0, 1fr);
    grid-template-rows: 76px auto minmax(0, 1fr) auto 40cqh;
  }
}

/* Wherever the list has no place of its own, a button swaps it with the note. */
@container review ((width < 300px) and (height < 480px)) or ((width < 600px) and (height < 340px)) {
  .parts {
    --swap: grid;
  }

  .list {
    grid-area: note / note / actions / actions;
  }

  .listing .note,
  .listing .actions,
  .parts:not(.listing) .list {
    display: none;
  }
}
</style>
