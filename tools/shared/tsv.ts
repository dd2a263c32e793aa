import { readFileSync } from 'node:fs';

/** The rows of a tab-separated file, each keyed by the names in its header. */
export function readTsv(file: URL | string): Record<string, string>[] {
  const [names, ...rows] = readFileSync(file, 'utf8')
    .split(/\r?\n/)
    .filter(Boolean)
    .map((line) => line.split('\t'));
  return rows.map((cells) => Object.fromEntries(names.map((name, at) => [name, cells[at] ?? ''])));
}
