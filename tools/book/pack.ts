import { BOOK_FORMAT, type BookMove } from '@/engine/book/book';
import { ByteWriter } from '../shared/byte-writer';

export function packBook(book: ReadonlyMap<string, readonly BookMove[]>): Uint8Array {
  const writer = ByteWriter.startFile(BOOK_FORMAT).count(book.size);
  // Sorted, neighbouring positions share most of their letters, which gzip is good at.
  for (const fen of [...book.keys()].sort()) {
    const moves = book.get(fen)!;
    writer.byte(fen.length).bytes(Buffer.from(fen, 'latin1')).byte(moves.length);
    for (const { move, weight } of moves) {
      writer.byte(move.path.length).bytes(move.path).byte(weight);
    }
  }
  return writer.finish();
}
