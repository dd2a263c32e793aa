import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

interface PackageJson {
  readonly version: string;
  readonly license: string;
  readonly dependencies: Record<string, string>;
}

function readPackage(folder: string): PackageJson {
  return JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
}

/** Our licence, then that of every library, icon set and font that ships, from its own package. */
export function makeNotices(): string {
  const notices = Object.keys(readPackage('.').dependencies).map((name) => {
    const folder = join('node_modules', name);
    const file = readdirSync(folder).find((entry) => /^licen[cs]e/i.test(entry));
    if (!file) throw new Error(`${name} ships in the extension, but has no licence file.`);
    const { version, license } = readPackage(folder);
    const heading = `${name} ${version} (${license}), unmodified, from the npm package of that name`;
    return `${heading}\n\n${readFileSync(join(folder, file), 'utf8')}`;
  });
  const own = `Kingfisher Canal Checkers\n\n${readFileSync('LICENSE', 'utf8')}`;
  return [own, ...notices].join(`\n${'-'.repeat(80)}\n\n`);
}
