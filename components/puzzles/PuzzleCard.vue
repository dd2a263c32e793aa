<script setup lang="ts">
import { CalendarDays, Check } from '@lucide/vue';
import { GRADES, type Grade } from '@/engine/coach/puzzles/puzzle';
import CabinButton from '../kit/CabinButton.vue';
import { GRADE_NAMES, titleOf } from './puzzle-words';

defineProps<{
  grade: Grade;
  isTodays: boolean;
  solved: boolean;
  /** Nothing is left to do in this puzzle, so the next one is the thing to press. */
  finished: boolean;
}>();
defineEmits<{ today: []; another: [] }>();
</script>

<template>
  <div class="puzzle-box">
    <div class="puzzle-card" :class="{ todays: isTodays }">
      <div class="label">
        <h2>{{ titleOf(isTodays) }}</h2>
        <p>
          <span class="pips">
            <i
              v-for="(pip, rank) in GRADES"
              :key="pip"
              :class="{ full: rank <= GRADES.indexOf(grade) }"
            />
          </span>
          {{ GRADE_NAMES[grade] }}
          <Check v-if="solved" class="tick" role="img" aria-label="solved" :aria-hidden="false" />
        </p>
      </div>
      <CabinButton
        v-if="!isTodays"
        class="today"
        tone="paper"
        :icon="CalendarDays"
        :aria-label="titleOf(true)"
        :title="titleOf(true)"
        @click="$emit('today')"
      >
        <span>Today’s</span>
      </CabinButton>
      <CabinButton :tone="finished ? 'oxblood' : 'paper'" @click="$emit('another')">
        <span>Another<span class="rest"> one</span></span>
      </CabinButton>
    </div>
  </div>
</template>

<style scoped>
.puzzle-box {
  height: 100%;
  container-type: size;
}

.puzzle-card {
  --focus: var(--ink);

  display: flex;
  height: 100%;
  align-items: center;
  padding: 0 4px 0 9px;
  border: 2px solid var(--brass-deep);
  border-radius: 13px;
  background: var(--paper);
  box-shadow: 0 3px 10px #0007;
  font-size: clamp(11px, 5.4cqw, 15px);
  gap: 3px;
  white-space: nowrap;
}

.label {
  flex: 1;
  min-width: 0;
}

h2 {
  font-size: 1.1em;
}

p {
  display: flex;
  align-items: center;
  color: var(--ink-soft);
  gap: 0.3em;
  line-height: 1.2;
}

.pips {
  display: flex;
  gap: 0.12em;
}

i {
  width: 0.62em;
  height: 0.62em;
  border: 1px solid;
  border-radius: 50%;
}

.full {
  background: currentcolor;
  forced-color-adjust: preserve-parent-color;
}

.tick {
  width: 1.15em;
  height: 1.15em;
  flex: none;
  padding: 0.14em;
  border-radius: 50%;
  background: var(--green);
  color: var(--cream);
  stroke-width: 4;
}

.puzzle-card button {
  min-height: 34px;
  flex: none;
  padding-inline: 0.6em;
}

@container (height < 72px) {
  .today span,
  .rest {
    display: none;
  }
}

@container (width < 210px) {
  .puzzle-card {
    padding-left: 6px;
  }

  h2 {
    font-size: 1em;
  }

  .pips {
    display: none;
  }

  .puzzle-card button {
    padding-inline: 0.5em;
  }
}

/* With the height for it, two buttons go under the label. */
@container (height >= 72px) {
  .puzzle-card {
    padding-inline: 10px 8px;
  }

  .puzzle-card:not(.todays) {
    display: grid;
    align-content: space-evenly;
    padding: 0 6px 1px;
    gap: 0 6px;
    grid-auto-columns: 1fr;
  }

  .puzzle-card:not(.todays) .label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding-inline: 4px;
    grid-area: 1 / 1 / 2 / 3;
  }
}
</style>
