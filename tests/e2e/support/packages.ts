import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { unzipSync } from 'fflate';

const { name, version } = JSON.parse(readFileSync('package.json', 'utf8'));

/** What `npm run zip` makes: `chrome`, `firefox` or `sources`. */
export const zipPath = (kind) => resolve(`.output/${name}-${version}-${kind}.zip`);

export const filesIn = (kind) =>
  unzipSync(readFileSync(zipPath(kind)), { filter: (file) => !file.name.endsWith('/') });

export function unpack(kind, folder) {
  for (const [path, bytes] of Object.entries(filesIn(kind))) {
    mkdirSync(dirname(join(folder, path)), { recursive: true });
    writeFileSync(join(folder, path), bytes);
  }
}
