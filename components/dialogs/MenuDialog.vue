<script setup lang="ts">
import {
  ArrowRightLeft,
  BookOpen,
  ChartColumn,
  Cookie,
  Flag,
  Handshake,
  Search,
  Settings,
  Sparkles,
} from '@lucide/vue';
import { computed } from 'vue';
import { opponentOf } from '@/engine/rules/squares';
import { useAdviceStore } from '@/stores/advice';
import { useGameStore } from '@/stores/game';
import { useViewStore } from '@/stores/view';
import { FRIEND } from '../game/match-words';
import { useGivingUp } from '../game/useGivingUp';
import { useReviewOfGame } from '../game/useReviewOfGame';
import type { Action } from '../kit/action';
import ActionList from '../kit/ActionList.vue';
import CabinDialog from '../kit/CabinDialog.vue';

const game = useGameStore();
const view = useViewStore();
const advice = useAdviceStore();
const { resign } = useGivingUp();
const review = useReviewOfGame();

function offerDraw(): void {
  const { match } = game;
  if (match?.options.opponent !== 'friend') {
    view.closeDialog();
    return void advice.offerDraw();
  }
  const { turn } = match.game.position;
  view.ask({
    title: 'A draw?',
    text: `${FRIEND[turn]} offers a draw. ${FRIEND[opponentOf(turn)]}, do you accept?`,
    yes: 'Accept',
    no: 'Play on',
    onYes: () => game.agreeDraw(match),
  });
}

/** Only what can be done now is listed, which keeps the menu short. */
const actions = computed(() => {
  const inPlay = !!game.match && !game.result && !view.paused;
  const all: (Action | false)[] = [
    { label: 'New game', icon: Sparkles, run: () => view.openDialog('new-game') },
    inPlay && { label: 'Resign', icon: Flag, run: resign },
    inPlay && game.playerToMove && { label: 'Offer a draw', icon: Handshake, run: offerDraw },
    !!game.match?.game.last && { label: 'Review with Otis', icon: Search, run: review },
    { label: 'Puzzles', icon: Cookie, run: () => view.show({ name: 'puzzles' }) },
    { label: 'Import or export', icon: ArrowRightLeft, run: () => view.openDialog('exchange') },
    { label: 'Settings', icon: Settings, run: () => view.openDialog('settings') },
    { label: 'Statistics', icon: ChartColumn, run: () => view.openDialog('statistics') },
    { label: 'Rules', icon: BookOpen, run: () => view.openDialog('help') },
  ];
  return all.filter((action) => action !== false);
});
</script>

<template>
  <CabinDialog title="Menu"><ActionList :actions /></CabinDialog>
</template>
