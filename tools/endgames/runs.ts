import { gzipSync } from 'node:zlib';
import { type GroupOrder, ranksOf } from '@/engine/endgame/indexing';
import { ByteWriter } from '../shared/byte-writer';
import type { Ending } from './ending';

/** Marks a position that the probe never looks up, so any value will do. */
export const ANY_VALUE = 255;

/** Encodes `values`, which are in the ending's own order, in the group order that packs best. */
export function encodeRunTable(ending: Ending, values: Uint8Array): Uint8Array {
  const groups = ending.material.map((_, group) => group);
  const empty = groups.filter((group) => ending.material[group] === 0);
  return permutationsOf(groups.filter((group) => !empty.includes(group)))
    .map((order) => encodeInOrder(ending, values, [...empty, ...order]))
    .map((bytes) => ({ bytes, packedSize: gzipSync(bytes).length }))
    .reduce((best, next) => (next.packedSize < best.packedSize ? next : best)).bytes;
}

function permutationsOf(items: readonly number[]): number[][] {
  if (items.length === 0) return [[]];
  return items.flatMap((first) =>
    permutationsOf(items.filter((item) => item !== first)).map((rest) => [first, ...rest]),
  );
}

function encodeInOrder(ending: Ending, values: Uint8Array, order: GroupOrder): Uint8Array {
  const { lengths, runValues } = findRuns(reorder(ending, values, order));
  const writer = new ByteWriter().bytes(order).count(lengths.length);
  for (const length of lengths) writer.count(length);
  return writer.bytes(runValues).finish();
}

function reorder({ material, strides }: Ending, values: Uint8Array, order: GroupOrder): Uint8Array {
  const reordered = new Uint8Array(values.length);
  const ranks = order.map((group) => ranksOf(material, group));
  let next = 0;
  const copy = (digit: number, first: number): void => {
    const stride = strides[order[digit]];
    for (let rank = 0; rank < ranks[digit]; rank++) {
      if (digit === order.length - 1) reordered[next++] = values[first + rank * stride];
      else copy(digit + 1, first + rank * stride);
    }
  };
  copy(0, 0);
  return reordered;
}

function findRuns(values: Uint8Array): { lengths: number[]; runValues: number[] } {
  const lengths: number[] = [];
  const runValues = [values.find((value) => value !== ANY_VALUE) ?? 0];
  let start = 0;
  for (let index = 0, current = runValues[0]; index < values.length; index++) {
    if (values[index] === current || values[index] === ANY_VALUE) continue;
    lengths.push(index - start);
    runValues.push((current = values[index]));
    start = index;
  }
  lengths.push(values.length - start);
  return { lengths, runValues };
}
