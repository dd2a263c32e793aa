import { fail, ok, type Result } from '../../result';
import { BLACK, KINGS, TURN, WHITE } from '../../rules/generator';
import type { Evaluation } from '../plain-evaluation';
import { WEIGHT_COUNT } from './shape';

export const NETWORK_FILE = 'network.bin';
export const KERNEL_FILE = 'network-kernel.bin';

/** The exports of kernel.as.ts. */
interface Kernel {
  readonly memory: WebAssembly.Memory;
  readonly weights: WebAssembly.Global;
  readonly board: WebAssembly.Global;
  readonly evaluate: (turn: number) => number;
}

/** The learned evaluation, from its weights and the WebAssembly that runs them. Rejects if that is broken or forbidden. */
export async function loadNetwork(
  weights: Uint8Array,
  code: Uint8Array,
): Promise<Result<Evaluation, { readonly message: string }>> {
  const expected = WEIGHT_COUNT * Int16Array.BYTES_PER_ELEMENT;
  if (weights.length !== expected)
    return fail({ message: `the weights are ${weights.length} bytes, not ${expected}` });
  const { instance } = await WebAssembly.instantiate(code.slice());
  return ok(new Network(instance.exports as unknown as Kernel, weights));
}

class Network implements Evaluation {
  private readonly board: Int32Array;
  private readonly run: Kernel['evaluate'];

  constructor(kernel: Kernel, weights: Uint8Array) {
    new Uint8Array(kernel.memory.buffer).set(weights, kernel.weights.value);
    this.board = new Int32Array(kernel.memory.buffer, kernel.board.value, TURN);
    this.run = kernel.evaluate;
  }

  evaluate(boards: Int32Array, at: number): number {
    const { board, run } = this;
    board[BLACK] = boards[at + BLACK];
    board[WHITE] = boards[at + WHITE];
    board[KINGS] = boards[at + KINGS];
    return run(boards[at + TURN]);
  }
}
