<script setup lang="ts">
import { computed } from 'vue';
import type { Piece } from '@/engine/rules/position';
import CookiePiece from '../../art/CookiePiece.vue';
import SquareMark from '../../art/SquareMark.vue';
import type { Diagram } from './topics';

const { diagram } = defineProps<{ diagram: Diagram }>();

const PIECES: Record<string, Piece> = {
  c: { side: 'black', king: false },
  C: { side: 'black', king: true },
  s: { side: 'white', king: false },
};

const cells = computed(() => [...diagram.rows.join('')]);
</script>

<template>
  <div
    class="diagram"
    role="img"
    :aria-label="diagram.alt"
    :style="{ '--columns': diagram.rows[0].length }"
  >
    <span v-for="(cell, index) in cells" :key="index" :class="{ light: cell === ' ' }">
      <SquareMark v-if="cell === 'o'" kind="destination" />
      <SquareMark v-if="cell === 'x'" kind="capture-landing" />
      <CookiePiece v-if="PIECES[cell]" v-bind="PIECES[cell]" />
    </span>
  </div>
</template>

<style scoped>
.diagram {
  display: grid;
  overflow: hidden;
  width: calc(var(--columns) * 26px);
  max-width: 100%;
  flex: none;
  border: 3px solid var(--oxblood);
  border-radius: 6px;
  box-shadow: 0 0 0 1px var(--brass);
  forced-color-adjust: none;
  grid-template-columns: repeat(var(--columns), minmax(0, 1fr));
}

span {
  position: relative;
  aspect-ratio: 1;
  background: var(--square-dark);
}

.light {
  background: var(--square-light);
}
</style>
