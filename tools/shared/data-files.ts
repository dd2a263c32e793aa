import { mkdir, readFile, writeFile } from 'node:fs/promises';
import { gunzipSync, gzipSync } from 'node:zlib';

const DATA_FOLDER = new URL('../../public/data/', import.meta.url);

/** The inflated bytes of a file in public/data. */
export async function readData(file: string): Promise<Uint8Array> {
  return new Uint8Array(gunzipSync(await readFile(new URL(file, DATA_FOLDER))));
}

/** Writes a file of public/data as a gzip stream, whose checksum catches damage. */
export async function writeData(file: string, bytes: Uint8Array): Promise<void> {
  await mkdir(DATA_FOLDER, { recursive: true });
  await writeFile(new URL(file, DATA_FOLDER), gzipSync(bytes, { level: 9 }));
}
