import type { DataFile } from '@/engine/byte-reader';

/** Writes what the engine's ByteReader reads. */
export class ByteWriter {
  private readonly written: number[] = [];

  static startFile({ signature }: DataFile): ByteWriter {
    return new ByteWriter().bytes(Buffer.from(signature, 'latin1'));
  }

  byte(value: number): this {
    this.written.push(value);
    return this;
  }

  bytes(values: Iterable<number>): this {
    for (const value of values) this.written.push(value);
    return this;
  }

  count(value: number): this {
    return value < 0x80 ? this.byte(value) : this.byte(value | 0x80).count(value >>> 7);
  }

  finish(): Uint8Array {
    return Uint8Array.from(this.written);
  }
}
