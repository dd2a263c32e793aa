<script setup lang="ts">
import { Play } from '@lucide/vue';
import { computed, useTemplateRef, watch } from 'vue';
import { useReviewStore } from '@/stores/review';
import { useReviewAnalysisStore } from '@/stores/review-analysis';
import { describePath } from '../board/words';
import { keepFocus } from '../shell/focus';
import MomentBadge from './MomentBadge.vue';
import type { Note } from './notes';
import { moveNumberOf, personOf, type Voice, writeMove } from './voice';

const { voice } = defineProps<{ note: Note; voice: Voice }>();

const review = useReviewStore();
const analysis = useReviewAnalysisStore();
const paper = useTemplateRef('paper');

const comment = computed(() => !review.retry && review.subject.comments?.get(review.ply));
const shortcuts = computed(() =>
  review.ply > 0
    ? []
    : review.moments.map(({ ply, remark, review: { turn } }) => {
        const number = moveNumberOf(analysis.history[ply + 1]);
        const what = remark.kind === 'shot' ? 'good shot' : 'slip';
        const label = `Move ${number}, ${personOf(turn, voice).possessive} ${what}`;
        return { ply: ply + 1, kind: remark.kind, number, label };
      }),
);

watch([() => review.ply, () => review.retry], () => {
  paper.value?.scrollTo(0, 0);
  void keepFocus();
});
</script>

<template>
  <div ref="paper" class="otis-note" role="group" aria-label="Otis’s note" tabindex="0">
    <h2><MomentBadge v-if="note.badge" :kind="note.badge" />{{ note.heading }}</h2>
    <p v-for="({ about, text }, index) in note.sentences" :key="index">
      <button
        v-if="about"
        type="button"
        class="chip"
        :aria-label="`Play out ${describePath(about.line[0], voice.name)}`"
        title="Play it out on the board"
        @click="review.demonstrate(about.from, about.line)"
      >
        <Play aria-hidden="true" />{{ writeMove(about.line[0], voice.name) }}
      </button>
      {{ text }}
    </p>
    <div v-if="shortcuts.length > 0" class="shortcuts">
      <button
        v-for="{ ply, kind, number, label } in shortcuts"
        :key="ply"
        type="button"
        class="chip"
        :aria-label="label"
        :title="label"
        @click="review.goTo(ply)"
      >
        <MomentBadge :kind /><span><span class="word">Move </span>{{ number }}</span>
      </button>
    </div>
    <p v-if="comment" class="comment">{{ comment }}</p>
  </div>
</template>

<style scoped>
.otis-note {
  display: flex;
  flex-direction: column;
  padding: 2px;
  border-radius: 5px;
  gap: 0.3em;
  line-height: 1.3;
  outline-offset: 0;
  outline-width: 2px;
  overflow-wrap: anywhere;
  overflow-y: auto;
  text-wrap: pretty;
  scrollbar-color: var(--brass-deep) transparent;
  scrollbar-width: thin;
}

h2 {
  display: flex;
  align-items: center;
  font-size: 1.14em;
  font-weight: 600;
  gap: 0.3em;
}

.chip {
  display: inline-flex;
  align-items: center;
  padding: 0.06em 0.5em 0.06em 0.35em;
  border: 1px solid var(--brass-deep);
  border-radius: 0.8em;
  background: var(--paper-shade);
  cursor: pointer;
  font-weight: 800;
  gap: 0.25em;
  outline-offset: 0;
  outline-width: 2px;
  vertical-align: baseline;
}

.chip:hover {
  background: color-mix(in srgb, var(--brass) 35%, var(--paper-shade));
}

p .chip {
  align-items: baseline;
}

.chip > svg {
  width: 0.72em;
  height: 0.72em;
  flex: none;
  fill: currentcolor;
}

.shortcuts {
  display: flex;
  flex-wrap: wrap;
  gap: 4px;
}

.shortcuts .chip {
  min-height: 24px;
}

.comment {
  padding-left: 0.6em;
  border-left: 2px solid var(--brass);
  color: var(--ink-soft);
}

/* With little room the status line serves as the heading. */
@container review (height < 170px) or ((width < 240px) and (height < 340px)) {
  .otis-note {
    gap: 3px;
    line-height: 1.2;
  }

  p .chip {
    padding-block: 0;
  }

  h2 {
    display: none;
  }
}

@container review (height < 170px) or (width < 200px) {
  .word {
    display: none;
  }
}
</style>
