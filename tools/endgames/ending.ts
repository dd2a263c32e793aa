import {
  ENEMY_KINGS,
  ENEMY_MEN,
  GROUPS,
  type GroupOrder,
  type Material,
  OWN_KINGS,
  OWN_MEN,
  setsOf,
  sizeOf,
  stridesOf,
} from '@/engine/endgame/indexing';
import { BLACK, KINGS, TURN, WHITE } from '@/engine/rules/generator';

const PLAIN_ORDER: GroupOrder = [OWN_MEN, ENEMY_MEN, OWN_KINGS, ENEMY_KINGS];

/** The positions of one material, with Black to move: the way back from an index to a board. */
export class Ending {
  readonly size: number;
  readonly strides: Int32Array;
  private readonly sets: Int32Array[];
  private readonly groups = new Int32Array(GROUPS);

  constructor(readonly material: Material) {
    this.size = sizeOf(material);
    this.strides = stridesOf(material, PLAIN_ORDER);
    this.sets = material.map((_, group) => setsOf(material, group));
  }

  /** Writes the position at the start of `boards`; false if two pieces would share a square. */
  place(index: number, boards: Int32Array): boolean {
    const { groups } = this;
    let rest = index;
    for (let digit = GROUPS - 1; digit >= 0; digit--) {
      const group = PLAIN_ORDER[digit];
      const sets = this.sets[group];
      const higher = (rest / sets.length) | 0;
      groups[group] = sets[rest - higher * sets.length];
      rest = higher;
    }
    const men = groups[OWN_MEN] | groups[ENEMY_MEN];
    boards[BLACK] = groups[OWN_MEN] | groups[OWN_KINGS];
    boards[WHITE] = groups[ENEMY_MEN] | groups[ENEMY_KINGS];
    boards[KINGS] = groups[OWN_KINGS] | groups[ENEMY_KINGS];
    boards[TURN] = BLACK;
    return ((boards[BLACK] & boards[WHITE]) | (men & boards[KINGS])) === 0;
  }
}

/** The same pieces with the other side to move. */
export function turned([ownMen, ownKings, enemyMen, enemyKings]: Material): Material {
  return [enemyMen, enemyKings, ownMen, ownKings];
}

/** `1m2k-0m2k`: the mover's men and kings, then the opponent's. */
export function nameOf([ownMen, ownKings, enemyMen, enemyKings]: Material): string {
  return `${ownMen}m${ownKings}k-${enemyMen}m${enemyKings}k`;
}
