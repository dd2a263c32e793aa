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

export const BOOK_FILE = 'book.bin';
export const BOOK_FORMAT: DataFile = { name: BOOK_FILE, signature: 'KCCB1' };

export interface BookMove {
  readonly move: Move;
  /** How often it is played, against the other moves of its position. */
  readonly weight: number;
}

export class Book {
  constructor(private readonly movesByFen: ReadonlyMap<string, readonly BookMove[]>) {}

  /** None outside the book, and none under the house rule, which the analysis did not allow for. */
  movesFor(game: Game): readonly BookMove[] {
    if (game.rule !== 'compulsory') return [];
    return this.movesByFen.get(makeFen(game.position)) ?? [];
  }

  pick(game: Game, random: Random): Move | null {
    const moves = this.movesFor(game);
    if (moves.length === 0) return null;
    let rest = random() * moves.reduce((total, { weight }) => total + weight, 0);
    return moves.find(({ weight }) => (rest -= weight) < 0)!.move;
  }
}

export function parseBook(bytes: Uint8Array): Result<Book, DataError> {
  return readDataFile(BOOK_FORMAT, bytes, (reader) => {
    const movesByFen = new Map<string, BookMove[]>();
    for (let left = reader.count(); left > 0; left--) {
      const fen = String.fromCharCode(...reader.bytes(reader.byte()));
      movesByFen.set(fen, readMoves(reader, fen));
    }
    return new Book(movesByFen);
  });
}

function readMoves(reader: ByteReader, fen: string): BookMove[] {
  const position = parseFen(fen);
  if (!position.ok) return reader.reject(position.error.message);
  const legal = legalMoves(position.value);
  return Array.from({ length: reader.byte() }, () => {
    const path = [...reader.bytes(reader.byte())];
    const move = legal.find((each) => hasPath(each, path)) ?? reader.reject('a move is not legal');
    return { move, weight: reader.byte() || reader.reject('a move has no weight') };
  });
}
