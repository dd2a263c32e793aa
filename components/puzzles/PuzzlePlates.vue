<script setup lang="ts">
import { computed } from 'vue';
import { tallyOf } from '@/engine/coach/puzzles/tally';
import type { Game } from '@/engine/game/game';
import { opponentOf, type Side } from '@/engine/rules/squares';
import CapturePlate from '../art/CapturePlate.vue';
import { counted } from '../board/words';

const { game } = defineProps<{ game: Game; solver: Side }>();

/** The plates start empty, so that they show what the puzzle gave and took. */
const tally = computed(() => tallyOf(game));
</script>

<template>
  <CapturePlate
    :side="opponentOf(solver)"
    :count="tally.taken"
    :label="`You took ${counted(tally.taken, 'piece')}`"
  />
  <CapturePlate
    :side="solver"
    :count="tally.given"
    :label="`Otis took ${counted(tally.given, 'piece')}`"
  />
</template>
