import { cellOf, squareAt } from '../../rules/squares';

export function isOnBoard(square: number): boolean {
  return square >= 1 && square <= 32;
}

/** The square named `c3`, with the first mover on ranks 1–3; 0 for a light one. */
export function squareNamed(name: string): number {
  const column = name.toLowerCase().charCodeAt(0) - 'a'.charCodeAt(0);
  return squareAt({ row: 8 - Number(name[1]), column }, 'black') ?? 0;
}

/** Rows towards White's side, and columns across. */
export function offsetBetween(from: number, to: number): { rows: number; columns: number } {
  const [start, end] = [cellOf(from, 'white'), cellOf(to, 'white')];
  return { rows: end.row - start.row, columns: end.column - start.column };
}

/** The next square along the diagonal that two squares share. */
export function stepTowards(from: number, to: number): number {
  const { row, column } = cellOf(from, 'white');
  const { rows, columns } = offsetBetween(from, to);
  return squareAt({ row: row + Math.sign(rows), column: column + Math.sign(columns) }, 'white')!;
}

/** Whether some series of jumps on an open board leads from one square to the other. */
export function areJumpsApart(from: number, to: number): boolean {
  if (!isOnBoard(from) || !isOnBoard(to)) return false;
  const { rows, columns } = offsetBetween(from, to);
  return rows % 2 === 0 && (rows + columns) % 4 === 0;
}

export function couldBeMove(from: number, to: number): boolean {
  if (!isOnBoard(from) || !isOnBoard(to) || from === to) return false;
  const { rows, columns } = offsetBetween(from, to);
  return Math.abs(rows * columns) === 1 || areJumpsApart(from, to);
}
