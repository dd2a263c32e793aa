<script setup lang="ts">
import { computed } from 'vue';
import { bottomSide, type Match, takenIn } from '@/engine/game/match';
import { opponentOf } from '@/engine/rules/squares';
import CapturePlate from '../art/CapturePlate.vue';
import { COOKIE, counted } from '../board/words';
import { playerName } from './match-words';

const { match } = defineProps<{ match: Match }>();

const plates = computed(() => {
  const taken = takenIn(match.game);
  return [bottomSide(match), opponentOf(bottomSide(match))].map((taker) => {
    const side = opponentOf(taker);
    const pile = counted(taken[taker], `${COOKIE[side]} piece`);
    return { side, count: taken[taker], label: `${playerName(match, taker)} took ${pile}` };
  });
});
</script>

<template>
  <CapturePlate v-for="(plate, index) in plates" :key="index" v-bind="plate" />
</template>
