<script setup lang="ts">
import ArtDefs from '../art/ArtDefs.vue';
import OtisFigure from '../otis/figure/OtisFigure.vue';
import type { OtisPose } from '../otis/figure/pose';

defineProps<{ pose: OtisPose; line: string; roomy?: boolean }>();
defineEmits<{ tin: [] }>();
</script>

<template>
  <div class="cabin">
    <ArtDefs />
    <main class="layout">
      <div class="scene">
        <h1>Kingfisher Canal Checkers</h1>
        <slot name="toolbar" />
        <OtisFigure :pose="pose" height="50" />
        <span>{{ line }}</span>
        <button type="button" aria-label="Puzzles from the cookie tin" @click="$emit('tin')">
          Tin
        </button>
      </div>
      <div class="board"><slot name="board" /></div>
      <div class="status"><slot name="status" /></div>
      <div v-if="roomy"><slot name="panel" /></div>
      <div v-else class="tray"><slot name="plates" /><slot name="shelf" /></div>
    </main>
  </div>
</template>

<style scoped>
.cabin {
  height: 100vh;
  container-type: size;
}

:root[data-view='popup'] .cabin {
  height: 500px;
}

h1 {
  font-size: 14px;
}

.layout {
  display: grid;
  grid-template-rows: 1fr auto 44px auto;
  height: 100%;
  justify-items: center;
}

.board {
  width: min(100cqw, 100cqh - 232px);
  aspect-ratio: 1;
}

.tray {
  display: flex;
}
</style>
