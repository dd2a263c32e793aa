import { type Game, movesIn } from '../../game/game';
import { isJump, startOf } from '../../rules/moves';
import { pieceAt, samePosition, START_POSITION } from '../../rules/position';
import { makeMoveText } from '../move-text';
import { SIDE_NAMES } from '../signs';
import { isOnBoard, offsetBetween, stepTowards } from './geometry';
import type { Fault } from './record';

const OTHER_KIND = 'this looks like another kind of draughts';

/** Why no legal move of `game` fits these squares, in words that follow "… is not legal: ". */
export function explainIllegal(
  game: Game,
  squares: readonly number[],
): Pick<Fault, 'kind' | 'cause'> {
  const sign = signOfOtherGame(game, squares);
  return sign
    ? { kind: 'other-game', cause: `${sign}, so ${OTHER_KIND}` }
    : { kind: 'illegal-move', cause: causeOf(game, squares) };
}

/** Something that the rules here forbid and those of a sister game allow. */
function signOfOtherGame({ position, ply }: Game, squares: readonly number[]): string | null {
  const [from, to] = squares;
  if (ply === 0 && samePosition(position, START_POSITION)) {
    if (from >= 31 && from <= 35 && to >= 26 && to <= 30) return 'it opens a game on a 10×10 board';
    if (from >= 21 && from <= 24 && to >= 17 && to <= 20) return 'White moves first';
  }
  if (!isOnBoard(from) || !isOnBoard(to)) return null;
  const piece = pieceAt(position, from);
  const { rows, columns } = offsetBetween(from, to);
  if (piece?.side !== position.turn || pieceAt(position, to)) return null;
  if (Math.abs(rows) !== Math.abs(columns)) return null;
  const neighbour = pieceAt(position, stepTowards(from, to));
  const facesEnemy = neighbour !== null && neighbour.side !== position.turn;
  if (piece.king) return Math.abs(rows) > 2 && !neighbour ? 'a king flies' : null;
  const isBackward = rows === (piece.side === 'black' ? -2 : 2);
  return isBackward && facesEnemy ? 'an uncrowned piece jumps backwards' : null;
}

function causeOf(game: Game, squares: readonly number[]): string {
  const { position } = game;
  const outside = squares.find((square) => !isOnBoard(square));
  if (outside === 0) return 'it names a square that is not played on';
  if (outside !== undefined) return `there is no square ${outside}`;

  const legal = movesIn(game);
  const mover = SIDE_NAMES[position.turn];
  if (legal.length === 0) return `the game is over, as ${mover} cannot move`;
  const [from] = squares;
  const piece = pieceAt(position, from);
  if (!piece) return `square ${from} is empty`;
  if (piece.side !== position.turn) return `it is ${mover}’s turn`;
  if (game.rule === 'compulsory' && isJump(legal[0])) {
    return `${mover} must jump, by ${legal.slice(0, 4).map(makeMoveText).join(' or ')}`;
  }
  const choices = legal.filter((move) => startOf(move) === from).map(makeMoveText);
  return choices.length === 0
    ? `the piece on ${from} cannot move`
    : `the piece on ${from} can only play ${choices.slice(0, 4).join(' or ')}`;
}
