import { computed, type ComputedRef, nextTick, type Ref, shallowRef, watch } from 'vue';
import type { Game } from '@/engine/game/game';
import { chooseSquare, type EntryPath } from '@/engine/game/move-entry';
import type { Move } from '@/engine/rules/moves';
import { pieceAt } from '@/engine/rules/position';
import type { Square } from '@/engine/rules/squares';
import { useSoundStore } from '@/stores/sound';
import { useStatusStore } from '@/stores/status';
import { nextSquares, remarkOnHop, remarkOnPick, remarkOnRefusal } from './entry-remarks';
import type { SquareNamer } from './words';

export type PlayMove = (move: Move) => unknown;

export interface MoveEntry {
  readonly path: Readonly<Ref<EntryPath>>;
  /** Whether a square can be chosen now. */
  readonly open: ComputedRef<boolean>;
  /** The jumpers, after the player has tried another piece. */
  readonly pointedAt: Readonly<Ref<readonly Square[]>>;
  choose(square: Square): void;
  /** Like `choose`, but a drop on another piece does not pick that one up. */
  drop(square: Square): void;
  /** Puts the piece down or takes back an unfinished jump; false if there was neither. */
  takeBack(): boolean;
}

/** The held piece and the unfinished jump, which stay local to this view. */
export function useMoveEntry(
  board: { readonly game: Game; readonly play?: PlayMove },
  name: SquareNamer,
): MoveEntry {
  const status = useStatusStore();
  const sound = useSoundStore();

  const path = shallowRef<EntryPath>([]);
  const pointedAt = shallowRef<readonly Square[]>([]);
  /** A finished move is on its way to storage; until it is back no second one can begin. */
  const submitting = shallowRef(false);
  const open = computed(() => !!board.play && !submitting.value);

  function reset(): void {
    path.value = [];
    pointedAt.value = [];
  }

  watch([() => board.game, () => !board.play], reset, { flush: 'sync' });

  function choose(square: Square): void {
    if (!open.value) return;
    const { game } = board;
    const step = chooseSquare(game, path.value, square);
    path.value = step.path;
    pointedAt.value = [];
    switch (step.kind) {
      case 'picked':
        sound.play('pick-up');
        return status.say(remarkOnPick(game, step.path, name));
      case 'put-down':
        sound.play('put-down');
        return status.say({ spoken: 'Put down.' });
      case 'hopped':
        return status.say(remarkOnHop(game, step.path, name));
      case 'moved':
        return void submit(step.move);
      case 'refused':
        if (step.why === 'must-jump' && step.path.length === 0) {
          pointedAt.value = nextSquares(game, []);
        }
        return status.say(remarkOnRefusal(step.why, game, step.path, name));
    }
  }

  function drop(square: Square): void {
    const { game } = board;
    if (!pieceAt(game.position, square) || path.value.length > 1) choose(square);
    else status.say(remarkOnRefusal('out-of-reach', game, path.value, name));
  }

  async function submit(move: Move): Promise<void> {
    submitting.value = true;
    try {
      await board.play?.(move);
      await nextTick();
    } finally {
      submitting.value = false;
      reset();
    }
  }

  function takeBack(): boolean {
    if (!open.value || path.value.length === 0) return false;
    sound.play('put-down');
    status.say({ spoken: path.value.length > 1 ? 'Jump taken back.' : 'Put down.' });
    reset();
    return true;
  }

  return { path, open, pointedAt, choose, drop, takeBack };
}
