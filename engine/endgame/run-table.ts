/*
 * One byte for each position of a material, held as runs of equal bytes and read in place.
 *
 * In a file: the group order (4 bytes), the number of runs, each run's length, each run's value.
 */
import type { ByteReader } from '../byte-reader';
import { GROUPS, indexOf, type Material, sizeOf, stridesOf } from './indexing';

/** Trades memory against the length of the binary search. */
const RUNS_A_BUCKET = 4;

export class RunTable {
  /** A bucket is 2 ** bucketShift indices in a row. */
  private readonly bucketShift: number;
  /** The run that holds each bucket's first index. */
  private readonly firstRuns: Int32Array;

  constructor(
    private readonly strides: Int32Array,
    /** The index just after each run. */
    private readonly ends: Int32Array,
    private readonly values: Uint8Array,
  ) {
    const lastRun = ends.length - 1;
    const shift = Math.floor(Math.log2((RUNS_A_BUCKET * ends[lastRun]) / ends.length));
    const firstRuns = new Int32Array((ends[lastRun] >> shift) + 2);
    for (let bucket = 0, run = 0; bucket < firstRuns.length; bucket++) {
      while (run < lastRun && ends[run] <= bucket << shift) run++;
      firstRuns[bucket] = run;
    }
    this.bucketShift = shift;
    this.firstRuns = firstRuns;
  }

  valueAt(ranks: Int32Array): number {
    const index = indexOf(ranks, this.strides);
    const bucket = index >> this.bucketShift;
    let low = this.firstRuns[bucket];
    let high = this.firstRuns[bucket + 1];
    while (low < high) {
      const middle = (low + high) >> 1;
      if (this.ends[middle] <= index) low = middle + 1;
      else high = middle;
    }
    return this.values[low];
  }
}

export function readRunTable(reader: ByteReader, material: Material, highest: number): RunTable {
  const order = [...reader.bytes(GROUPS)];
  if (material.some((_, group) => !order.includes(group))) reader.reject('a group is missing');
  const size = sizeOf(material);
  const runs = reader.count();
  if (runs > size) reader.reject('a table has more runs than positions');

  const ends = new Int32Array(runs);
  let end = 0;
  for (let run = 0; run < runs; run++) ends[run] = end += reader.count();
  if (end !== size) reader.reject('a table has the wrong length');

  const values = reader.bytes(runs);
  for (let run = 0; run < runs; run++) {
    if (values[run] > highest) reader.reject('a value is out of range');
  }
  return new RunTable(stridesOf(material, order), ends, values);
}
