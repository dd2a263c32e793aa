<script setup lang="ts">
import { computed, nextTick, useTemplateRef, watch } from 'vue';
import { startGame } from '@/engine/game/game';
import { bottomSide, type Match, resultOf } from '@/engine/game/match';
import { useAdviceStore } from '@/stores/advice';
import { useGameStore } from '@/stores/game';
import { useStatusStore } from '@/stores/status';
import { useViewStore } from '@/stores/view';
import CheckersBoard from '../board/CheckersBoard.vue';
import { useShortcuts } from '../board/useShortcuts';
import { useSquareNamer } from '../board/useSquareNamer';
import { useOtisMood } from '../otis/useOtisMood';
import { keepFocus, thenFocusBoard } from '../shell/focus';
import ScreenFrame from '../shell/ScreenFrame.vue';
import BoardCard from './BoardCard.vue';
import EndingCard from './EndingCard.vue';
import GamePlates from './GamePlates.vue';
import GameShelf from './GameShelf.vue';
import { resultHeadline } from './match-words';
import { useGameStatus } from './useGameStatus';
import { useReviewOfGame } from './useReviewOfGame';
import { useShownMatch } from './useShownMatch';

/** What lies on the table behind the welcome. */
const SET_TABLE: Match = {
  options: { opponent: 'otis', level: 'gentle', side: 'black', rule: 'compulsory' },
  game: startGame(),
  concession: null,
  practice: false,
  playedAt: 0,
};

const game = useGameStore();
const view = useViewStore();
const advice = useAdviceStore();
const remarks = useStatusStore();
const board = useTemplateRef('board');

const match = computed(() => game.match ?? SET_TABLE);
const bottom = computed(() => bottomSide(match.value));
const { shown, onDrawn } = useShownMatch();
const shownResult = computed(() => game.result && shown.value && resultOf(shown.value));
const status = useGameStatus(useSquareNamer(bottom), shownResult);
const { pose, line } = useOtisMood(shown);
const review = useReviewOfGame();

const covered = computed(() => !game.match || view.paused);
const canMove = computed(() => game.playerToMove && !covered.value);
const canUndo = computed(() => !covered.value && (game.begun || !!board.value?.midJump));
const hint = computed(() =>
  advice.current?.kind === 'hint' ? advice.current.hint.move.path : undefined,
);

async function undo(): Promise<void> {
  if (board.value?.midJump) return void board.value.takeBack();
  if (!canUndo.value) return;
  await game.undo();
  await nextTick();
  remarks.say({ spoken: `Undone. ${status.value.spoken ?? status.value.text}` });
}

function askHint(): void {
  if (!canMove.value) return;
  // The hint is for the whole move, so it starts from the piece's own square.
  if (board.value?.midJump) board.value.takeBack();
  void advice.askHint();
}

// An undo, or another view, can take away the card that holds the focus or cover the board.
watch([shownResult, covered], keepFocus);

useShortcuts({ u: undo, h: askHint });
</script>

<template>
  <ScreenFrame
    :pose
    :line
    :status
    :turn="covered || game.result ? undefined : match.game.position.turn"
  >
    <template #board>
      <CheckersBoard
        ref="board"
        :game="match.game"
        :bottom
        :hint
        :play="canMove ? game.play : undefined"
        :inert="covered"
        @shown="onDrawn"
      />
      <BoardCard
        v-if="!game.match"
        title="Kingfisher Canal Checkers"
        text="Tea, cookies and a game with Otis the otter."
        action="Play"
        @act="thenFocusBoard(game.newGame())"
      />
      <BoardCard
        v-else-if="view.paused"
        title="Paused"
        text="Otis will mind the cookies."
        action="Carry on"
        @act="thenFocusBoard(view.setPaused(false))"
      />
    </template>
    <template #plates><GamePlates :match="shown ?? SET_TABLE" /></template>
    <template #shelf>
      <GameShelf
        :can-undo
        :can-hint="canMove"
        @undo="undo"
        @hint="askHint"
        @menu="view.openDialog('menu')"
      />
    </template>
    <template v-if="shownResult && !covered" #ending>
      <EndingCard
        :headline="resultHeadline(match, shownResult)"
        @again="thenFocusBoard(game.newGame())"
        @review="review"
      />
    </template>
  </ScreenFrame>
</template>
