<script setup lang="ts">
import { useElementSize, useScroll } from '@vueuse/core';
import { computed, useTemplateRef, watch } from 'vue';
import { useReviewStore } from '@/stores/review';
import { useReviewAnalysisStore } from '@/stores/review-analysis';
import { COOKIE, describePath } from '../board/words';
import MomentBadge from './MomentBadge.vue';
import { moveNumberOf, type Voice, writeMove } from './voice';

const { voice } = defineProps<{ voice: Voice }>();

const ROW_PX = 26;
const SPARE_ROWS = 8;

const review = useReviewStore();
const analysis = useReviewAnalysisStore();
const list = useTemplateRef('list');
const { height } = useElementSize(list);
const { y } = useScroll(list);

/** A game may have thousands of moves, so only those near the view, and the current one, exist. */
const entries = computed(() => {
  const first = Math.max(1, 2 * (Math.floor(y.value / ROW_PX) - SPARE_ROWS));
  const count = 2 * (Math.ceil(height.value / ROW_PX) + 2 * SPARE_ROWS);
  const near = Array.from({ length: count }, (_, index) => first + index);
  return [...new Set([...near, review.ply])]
    .sort((a, b) => a - b)
    .flatMap((ply) => {
      const game = analysis.history[ply];
      if (!game?.last) return [];
      const { move, before } = game.last;
      const side = before.position.turn;
      const number = moveNumberOf(game);
      const kind = review.moments.find((moment) => moment.ply === ply - 1)?.remark.kind;
      const verdict = kind ? `, ${kind === 'shot' ? 'a good shot' : 'a slip'}` : '';
      const label = `${number}. ${COOKIE[side]} ${describePath(move, voice.name)}${verdict}`;
      return { ply, side, number, kind, label, text: writeMove(move, voice.name) };
    });
});

watch(
  [() => review.current, height],
  ([game]) => {
    if (!list.value) return;
    const top = Math.max(moveNumberOf(game) - 1, 0) * ROW_PX;
    const { scrollTop, clientHeight } = list.value;
    list.value.scrollTop = Math.min(Math.max(scrollTop, top + ROW_PX - clientHeight), top);
  },
  { flush: 'post' },
);
</script>

<template>
  <div
    v-if="review.lastPly > 0"
    ref="list"
    class="move-list"
    role="listbox"
    tabindex="0"
    aria-label="Moves"
    :aria-activedescendant="review.ply > 0 ? `review-move-${review.ply}` : undefined"
    :style="{ '--row': `${ROW_PX}px`, '--rows': moveNumberOf(review.subject.game) }"
  >
    <div class="rows">
      <div
        v-for="{ ply, side, number, kind, label, text } in entries"
        :id="`review-move-${ply}`"
        :key="ply"
        class="move"
        :class="side"
        role="option"
        :aria-label="label"
        :aria-selected="ply === review.ply"
        :aria-posinset="ply"
        :aria-setsize="review.lastPly"
        :data-number="side === 'black' || ply === 1 ? number : undefined"
        :style="{ top: `${(number - 1) * ROW_PX}px` }"
        @click="review.goTo(ply)"
      >
        <span class="text" :title="text">{{ text }}</span>
        <MomentBadge v-if="kind" :kind />
      </div>
    </div>
  </div>
</template>

<style scoped>
.move-list {
  border: 1px solid #8d611966;
  border-radius: 7px;
  font-size: min(1em, 15px);
  outline-offset: 0;
  outline-width: 2px;
  overflow-y: auto;
  scrollbar-color: var(--brass-deep) transparent;
  scrollbar-width: thin;
}

.rows {
  --gutter: 2.3em;

  position: relative;
  height: calc(var(--rows) * var(--row));
  background: linear-gradient(#0000 50%, var(--paper-shade) 0) 0 0 / 100% calc(2 * var(--row));
}

.move {
  position: absolute;
  left: var(--gutter);
  display: flex;
  width: calc(50% - var(--gutter) / 2);
  height: var(--row);
  align-items: center;
  padding-inline: 0.35em;
  border-radius: 6px;
  cursor: pointer;
  gap: 0.25em;
}

.white {
  left: calc(50% + var(--gutter) / 2);
}

.move[data-number]::before {
  position: absolute;
  right: calc(100% + 0.4em);
  color: var(--ink-soft);
  content: attr(data-number);
  font-size: 0.85em;
}

.white[data-number]::before {
  right: calc(200% + 0.4em);
}

.text {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.move:hover {
  background: #d9a84044;
}

.move[aria-selected='true'] {
  border: 1px solid var(--brass-deep);
  background: var(--green);
  color: var(--cream);
  padding-inline: calc(0.35em - 1px);
}

@container review (width < 200px) {
  .rows {
    --gutter: 1.9em;

    font-size: 12px;
  }

  .move {
    gap: 1px;
  }
}
</style>
