import { relative } from 'node:path';
import { fileURLToPath } from 'node:url';
import asc from 'assemblyscript/asc';

export const KERNEL_SOURCE = new URL('../../engine/search/network/kernel.as.ts', import.meta.url);
export const LEARNER_SOURCE = new URL('./learner.as.ts', import.meta.url);

const OPTIONS = ['-O3', '--enable', 'simd', '--runtime', 'stub', '--noAssert'];

/** Compiles an AssemblyScript file to WebAssembly. The same source gives the same bytes. */
export async function compile(source: URL): Promise<Uint8Array<ArrayBuffer>> {
  let code = new Uint8Array();
  const entry = relative('.', fileURLToPath(source));
  const { error, stderr } = await asc.main([entry, '--outFile', 'module.wasm', ...OPTIONS], {
    writeFile: (_name, contents) => {
      if (typeof contents !== 'string') code = contents.slice();
    },
  });
  if (error) throw new Error(`${entry} does not compile:\n${stderr.toString()}`);
  return code;
}
