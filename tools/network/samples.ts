/*
 * Training positions. A sample is four 32-bit integers, laid out as the generator's board except
 * that the last slot holds, besides the turn in bit 0, two values from -1 to 1 for the side to move:
 * what the search thought (bits 2–16) and how the game went on from there (bits 17–31).
 */
import { readdirSync, readFileSync, renameSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { BOARD_SIZE, TURN, writeBoard } from '@/engine/rules/generator';
import type { Position } from '@/engine/rules/position';

export const SAMPLE_SIZE = BOARD_SIZE;
export const SAMPLES_SUFFIX = '.samples';

/** The score at which the expected result is tanh(1), about three quarters of the way to a win. */
export const SCORE_SCALE = 100;
const VALUE_UNIT = 2 ** 14 - 1;

export interface Sample {
  readonly position: Position;
  readonly searched: number;
  readonly played: number;
}

/** The expected result of a score, from -1 for a loss to 1 for a win. */
export function valueOf(score: number): number {
  return Math.tanh(score / SCORE_SCALE);
}

export function packSamples(samples: readonly Sample[]): Int32Array {
  const packed = new Int32Array(samples.length * SAMPLE_SIZE);
  const quantise = (value: number): number => Math.round(value * VALUE_UNIT) & 0x7fff;
  samples.forEach(({ position, searched, played }, index) => {
    writeBoard(packed, index * SAMPLE_SIZE, position);
    packed[index * SAMPLE_SIZE + TURN] |= (quantise(searched) << 2) | (quantise(played) << 17);
  });
  return packed;
}

/** The value to learn for the sample at `at`, with this share given to how the game went. */
export function targetOf(samples: Int32Array, at: number, playedShare: number): number {
  const searched = (samples[at + TURN] << 15) >> 17;
  const played = samples[at + TURN] >> 17;
  return (searched + playedShare * (played - searched)) / VALUE_UNIT;
}

/** The file appears whole or not at all, so an interrupted run can be resumed. */
export function writeSamples(file: string, samples: Int32Array): void {
  writeFileSync(`${file}.part`, samples);
  renameSync(`${file}.part`, file);
}

/** Every sample in the folders, in the order of the files' names. */
export function readSamples(folders: readonly string[]): Int32Array {
  const files = folders.flatMap((folder) =>
    readdirSync(folder)
      .filter((name) => name.endsWith(SAMPLES_SUFFIX))
      .sort()
      .map((name) => readFileSync(join(folder, name))),
  );
  const bytes = Buffer.concat(files);
  return new Int32Array(
    bytes.buffer,
    bytes.byteOffset,
    bytes.length / Int32Array.BYTES_PER_ELEMENT,
  );
}
