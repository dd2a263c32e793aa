<script setup lang="ts">
import { computed, useTemplateRef, watch } from 'vue';
import type { Game } from '@/engine/game/game';
import { countPieces } from '@/engine/rules/position';
import { opponentOf, type Side, type Square } from '@/engine/rules/squares';
import { useSettingsStore } from '@/stores/settings';
import { useStatusStore } from '@/stores/status';
import BoardSurface from '../art/BoardSurface.vue';
import type { MarkKind } from '../art/mark';
import BoardGrid from './BoardGrid.vue';
import { sameMoment } from './drawn-pieces';
import PathArrow from './PathArrow.vue';
import PieceLayer from './PieceLayer.vue';
import { viewSquares } from './square-views';
import SquareLabels from './SquareLabels.vue';
import { useDrag } from './useDrag';
import { useDrawnPieces } from './useDrawnPieces';
import { type PlayMove, useMoveEntry } from './useMoveEntry';
import { useShortcuts } from './useShortcuts';
import { useSquareNamer } from './useSquareNamer';
import { capitalised, COOKIE, announceLastMove, describePieces } from './words';

const props = defineProps<{
  game: Game;
  bottom: Side;
  /** Receives each finished move, and should then change `game`. Without it the board only shows. */
  play?: PlayMove;
  /** Marks one square, or a whole path with an arrow. */
  hint?: readonly Square[];
}>();
/** `shown`: the cookies have caught up with this moment of the game. */
const emit = defineEmits<{ shown: [game: Game] }>();

const settings = useSettingsStore();
const status = useStatusStore();
const area = useTemplateRef('area');

const name = useSquareNamer(() => props.bottom);
const entry = useMoveEntry(props, name);
const { path, pointedAt } = entry;
const { pieces, shown, hurry, drag } = useDrawnPieces(props, path, area);
useDrag(area, props, entry, drag);

const views = computed(() => viewSquares(props.game, path.value, props.bottom, entry.open.value));
const caughtUp = computed(() => sameMoment(shown.value, props.game));
const midJump = computed(() => entry.open.value && path.value.length > 1);

/** Labels tell the truth at once; marks wait until the cookies have arrived. */
function marksOn(square: Square): MarkKind[] {
  if (!caughtUp.value) return [];
  const marks = [
    props.game.last?.move.path.includes(square) && 'last-move',
    props.hint?.includes(square) && 'hint',
    entry.open.value && views.value[square - 1].mark,
  ] as const;
  return marks.filter((mark) => !!mark) as MarkKind[];
}

function choose(square: Square): void {
  if (entry.open.value) hurry();
  entry.choose(square);
}

function listPieces(): void {
  const { position } = props.game;
  const sides = [props.bottom, opponentOf(props.bottom)];
  status.say({
    text: sides
      .map((side) => `${capitalised(COOKIE[side])}: ${countPieces(position, side)}.`)
      .join(' '),
    spoken: sides.map((side) => describePieces(position, side, name)).join(' '),
  });
}

useShortcuts({
  escape: entry.takeBack,
  // Firefox closes its popup on Escape, whatever the page says.
  backspace: entry.takeBack,
  l: () => status.say(announceLastMove(props.game, name)),
  p: listPieces,
});

watch(shown, (game) => emit('shown', game));

defineExpose({ midJump, takeBack: entry.takeBack });
</script>

<template>
  <BoardSurface>
    <div ref="area" class="area" @pointerdown="entry.open.value && hurry()">
      <BoardGrid
        :bottom
        :views
        :marks-on
        :numbered="settings.current.labels === 'numbers'"
        @choose="choose"
      />
      <PieceLayer :pieces :held="path.at(-1)" :mid-jump :pointed-at />
      <PathArrow v-if="caughtUp && hint && hint.length > 1" :path="hint" :bottom />
      <SquareLabels
        v-if="settings.current.labels !== 'none'"
        :bottom
        :kind="settings.current.labels"
      />
    </div>
  </BoardSurface>
</template>

<style scoped>
.area {
  position: absolute;
  z-index: 1;
  inset: 0;
  container-type: size;
  touch-action: pinch-zoom;
  user-select: none;
}
</style>
