/* Chooses a varied collection from the candidates. */
import type { Grade, Puzzle, Theme } from '@/engine/coach/puzzles/puzzle';
import { countBits } from '@/engine/rules/bitboard';
import { pieceAt } from '@/engine/rules/position';
import { type Square, SQUARES } from '@/engine/rules/squares';

export type Quotas = Record<Grade, Partial<Record<Theme, number>>>;

/** One piece standing elsewhere changes two squares. */
const ALIKE_SQUARES = 4;

/** A square as the solver sees it, so that a puzzle matches itself with the colours swapped. */
function seenBySolver({ start }: Puzzle, square: Square): Square {
  return start.position.turn === 'black' ? square : 33 - square;
}

function likenessOf(puzzle: Puzzle): { own: number; other: number; idea: string } {
  const { position } = puzzle.start;
  const boards = { own: 0, other: 0 };
  for (const square of SQUARES) {
    const piece = pieceAt(position, square);
    const bit = 1 << (seenBySolver(puzzle, square) - 1);
    if (piece) boards[piece.side === position.turn ? 'own' : 'other'] |= bit;
  }
  const idea = puzzle.lines[0]
    .filter((_, ply) => ply % 2 === 0)
    .map(({ path }) => path.map((square) => seenBySolver(puzzle, square)).join('-'))
    .join(' ');
  return { ...boards, idea };
}

/** Remembers puzzles, and knows another with nearly the same position or the same winning moves. */
export class Likenesses {
  private readonly known: ReturnType<typeof likenessOf>[] = [];

  add(puzzle: Puzzle): void {
    this.known.push(likenessOf(puzzle));
  }

  has(puzzle: Puzzle): boolean {
    const { own, other, idea } = likenessOf(puzzle);
    return this.known.some(
      (known) =>
        known.idea === idea ||
        countBits((known.own ^ own) | (known.other ^ other)) <= ALIKE_SQUARES,
    );
  }
}

/**
 * Fills the quotas in the candidates' order. `prove` is slow, so it sees only those that are
 * wanted; it returns the puzzle as a deep search has it, which may be of another kind, or null.
 */
export function select(
  candidates: readonly Puzzle[],
  quotas: Quotas,
  prove: (candidate: Puzzle) => Puzzle | null,
): Puzzle[] {
  const chosen: Puzzle[] = [];
  const likenesses = new Likenesses();
  const isWanted = (puzzle: Puzzle): boolean => {
    const { grade, theme } = puzzle;
    const kin = chosen.filter((other) => other.grade === grade && other.theme === theme);
    return kin.length < (quotas[grade][theme] ?? 0) && !likenesses.has(puzzle);
  };
  for (const candidate of candidates) {
    const puzzle = isWanted(candidate) && prove(candidate);
    if (!puzzle || !isWanted(puzzle)) continue;
    chosen.push(puzzle);
    likenesses.add(puzzle);
  }
  return spreadThemes(chosen);
}

/** The rare themes fill up last. Spreading each evenly keeps the daily puzzles varied all year. */
function spreadThemes(puzzles: readonly Puzzle[]): Puzzle[] {
  const placeOf = (puzzle: Puzzle): number => {
    const kin = puzzles.filter(
      ({ grade, theme }) => grade === puzzle.grade && theme === puzzle.theme,
    );
    return (kin.indexOf(puzzle) + 0.5) / kin.length;
  };
  return puzzles
    .map((puzzle) => ({ puzzle, place: placeOf(puzzle) }))
    .sort((a, b) => a.place - b.place)
    .map(({ puzzle }) => puzzle);
}
