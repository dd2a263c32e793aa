/*
 * The opening book. Its file holds the number of positions, and then for each: its FEN (a length
 * and the letters), the number of its moves, and for each move the squares of its path (a length
 * and the squares) and a weight from 1 to 255.
 */
import { type ByteReader, type DataError, type DataFile, readDataFile } from '../byte-reader';
import type { Game } from '../game/game';
import { makeFen, parseFen } from '../notation/fen';
import type { Random } from '../random';
import type { Result } from '../result';
import { hasPath, legalMoves, type Move } from '../rules/moves';
import type { Position } from '../rules/position';

export const BOOK_FILE = 'book.bin';
export const BOOK_FORMAT: DataFile = { name: BOOK_FILE, signature: 'KCCB1' };

export interface BookMove {
  readonly move: Move;
  /** How often it is played, against the other moves of its position. */
  readonly weight: number;
}

interface Entry {
  readonly path: Uint8Array;
  readonly weight: number;
}

export class Book {
  constructor(private readonly entriesByFen: ReadonlyMap<string, readonly Entry[]>) {}

  /** None outside the book, and none under the house rule, which the analysis did not allow for. */
  movesFor(game: Game): readonly BookMove[] {
    if (game.rule !== 'compulsory') return [];
    return movesOf(this.entriesByFen.get(makeFen(game.position)) ?? [], game.position);
  }

  pick(game: Game, random: Random): Move | null {
    const moves = this.movesFor(game);
    if (moves.length === 0) return null;
    let rest = random() * moves.reduce((total, { weight }) => total + weight, 0);
    return moves.find(({ weight }) => (rest -= weight) < 0)!.move;
  }
}

/** Checks every position and move, which is too slow for the worker's start. */
export function parseBook(bytes: Uint8Array): Result<Book, DataError> {
  return readDataFile(BOOK_FORMAT, bytes, (reader) => {
    const entriesByFen = readEntries(reader);
    for (const [fen, entries] of entriesByFen) {
      const position = parseFen(fen);
      if (!position.ok) return reader.reject(position.error.message);
      const moves = movesOf(entries, position.value);
      if (moves.length < entries.length) reader.reject('a move is not legal');
    }
    return new Book(entriesByFen);
  });
}

/** Checks only the layout. A move that is not legal is never offered. */
export function openBook(bytes: Uint8Array): Result<Book, DataError> {
  return readDataFile(BOOK_FORMAT, bytes, (reader) => new Book(readEntries(reader)));
}

function readEntries(reader: ByteReader): Map<string, Entry[]> {
  const letters = new TextDecoder();
  const entriesByFen = new Map<string, Entry[]>();
  for (let left = reader.count(); left > 0; left--) {
    const fen = letters.decode(reader.bytes(reader.byte()));
    const entries = Array.from({ length: reader.byte() }, () => ({
      path: reader.bytes(reader.byte()),
      weight: reader.byte() || reader.reject('a move has no weight'),
    }));
    entriesByFen.set(fen, entries);
  }
  return entriesByFen;
}

function movesOf(entries: readonly Entry[], position: Position): BookMove[] {
  const legal = legalMoves(position);
  return entries.flatMap(({ path, weight }) => {
    const move = legal.find((each) => hasPath(each, [...path]));
    return move ? [{ move, weight }] : [];
  });
}
