import { getBrowser } from './get-browser';

try {
  for (const kind of ['chromium', 'firefox'] as const)
    console.log(`${kind}: ${await getBrowser(kind)}`);
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 1;
}
