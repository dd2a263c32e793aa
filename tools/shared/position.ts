import { parseFen } from '../../engine/notation/fen';
import type { Position } from '../../engine/rules/position';

/** For a FEN that is written in the project, where a bad one is a bug. */
export function positionOf(fen: string): Position {
  const position = parseFen(fen);
  if (!position.ok) throw new Error(`${fen}: ${position.error.message}`);
  return position.value;
}
