<script setup lang="ts">
import { computed } from 'vue';
import type { Listing } from '@/engine/notation/pdn/collection';
import CookiePiece from '../art/CookiePiece.vue';
import SpokenText from '../kit/SpokenText.vue';
import { describeLength, describeResult, playerOf, SCORES } from './words';

const { listing } = defineProps<{ listing: Listing }>();

const SIDES = ['black', 'white'] as const;

const details = computed(() => {
  const { event, date, plies, fault } = listing;
  const length = !fault && plies !== null && describeLength(plies);
  return [event, !event.includes(date) && date, length].filter(Boolean).join(' · ');
});
</script>

<template>
  <span class="summary">
    <span class="number"><SpokenText>Game </SpokenText>{{ listing.number }}</span>
    <span v-for="side in SIDES" :key="side" class="player">
      <span class="cookie-holder"><CookiePiece :side :king="false" /></span>
      <SpokenText>{{ side === 'black' ? ', ' : ' against ' }}</SpokenText>
      <bdi>{{ playerOf(listing, side) }}</bdi>
      <b aria-hidden="true">{{ SCORES[listing.result][side] }}</b>
    </span>
    <SpokenText>. {{ describeResult(listing) }}</SpokenText>
    <span v-if="details" class="details">{{ details }}</span>
  </span>
</template>

<style scoped>
.summary {
  position: relative;
  display: grid;
  align-items: baseline;
  gap: 2px 8px;
  grid-template-columns: minmax(1.6em, auto) minmax(0, 1fr);
}

.number {
  color: var(--ink-soft);
  font: 600 0.9em var(--font-display);
  grid-row: span 3;
  text-align: right;
}

.player {
  display: flex;
  align-items: baseline;
  font-weight: 700;
  gap: 6px;
}

/* On a square of the board, where both cookies stand out by day and by night. */
.cookie-holder {
  width: 1.3em;
  height: 1.3em;
  flex: none;
  align-self: center;
  border-radius: 4px;
  background: var(--square-dark);
  forced-color-adjust: none;
}

bdi,
.details {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

b {
  min-width: 1em;
  margin-left: auto;
  font-weight: 800;
  text-align: center;
}

.details {
  color: var(--ink-soft);
  font-size: 0.88em;
}

@container (width < 260px) {
  .summary {
    column-gap: 5px;
    grid-template-columns: minmax(1em, auto) minmax(0, 1fr);
  }

  .details {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    overflow-wrap: anywhere;
    white-space: normal;
  }
}
</style>
