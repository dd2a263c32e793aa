<script setup lang="ts">
import { useId } from 'vue';
import type { Listing } from '@/engine/notation/pdn/collection';
import { describeFault } from '@/engine/notation/pdn/record';
import CabinButton from '../kit/CabinButton.vue';
import FaultNote from './FaultNote.vue';
import GameSummary from './GameSummary.vue';

defineProps<{ listing: Listing; current: boolean }>();
defineEmits<{ open: [] }>();
const id = useId();
</script>

<template>
  <li :class="{ spanning: listing.fault }">
    <div v-if="listing.fault" class="faulty">
      <GameSummary :listing />
      <FaultNote :id :text="describeFault(listing.number, listing.fault)" />
      <CabinButton
        v-if="listing.plies !== null"
        tone="paper"
        :aria-describedby="id"
        :aria-current="current || undefined"
        @click="$emit('open')"
      >
        Review the legal part
      </CabinButton>
    </div>
    <button
      v-else
      type="button"
      class="sound"
      :aria-current="current || undefined"
      @click="$emit('open')"
    >
      <GameSummary :listing />
    </button>
  </li>
</template>

<style scoped>
li {
  min-width: 0;
  border-top: 1px dotted #8d611973;
}

.spanning {
  grid-column: 1 / -1;
}

.faulty {
  display: grid;
  padding: 7px 4px 10px;
  gap: 6px;
  grid-template-columns: minmax(0, 1fr);
}

.sound {
  display: block;
  width: 100%;
  height: 100%;
  padding: 7px 4px;
  border: 0;
  border-radius: 8px;
  background: none;
  cursor: pointer;
  outline-offset: -2px;
  text-align: left;
}

.sound:hover,
.sound[aria-current] {
  background: var(--paper-shade);
}
</style>
