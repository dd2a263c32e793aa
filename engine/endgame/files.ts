/*
 * The two data files. Each has a section for every material, in the order of `materialsUpTo`.
 *
 * Results: a run table of 0 for a loss, 1 for a draw and 2 for a win.
 * Distances: how many more moves a lost mover can make. First comes a run table, if the material
 * `hasExactDistances`; a five-piece one holds 0 for all but its long losses. Then, with five pieces
 * and unless its family has come before, an estimator's base (1 byte) and weights.
 *
 * Neither file knows the positions in which the mover must jump. The probe plays those out, so the
 * packer may give them whichever value makes the longest run.
 */
import type { ByteReader, DataFile } from '../byte-reader';
import { type Estimator, familyOf, WEIGHTS_A_SET } from './estimator';
import {
  ENEMY_MEN,
  keyOf,
  type Material,
  MATERIAL_KEYS,
  materialsUpTo,
  MAX_TABLE_PIECES,
  piecesIn,
} from './indexing';
import { readRunTable, type RunTable } from './run-table';

export const RESULTS_FILE: DataFile = { name: 'endgame-results.bin', signature: 'KCCR1' };
export const DISTANCES_FILE: DataFile = { name: 'endgame-distances.bin', signature: 'KCCD2' };

export const MAX_EXACT_PIECES = 4;
/** More than the longest defence of any five-piece ending. */
export const MAX_MOVES_LEFT = 90;

/** A five-piece loss is long from this many moves on. */
export const LONG_LOSS = 40;

/**
 * Beyond four pieces, only where the winner has one man at most. With few ways to restart the
 * count of 40 moves, he cannot afford the detours that an estimate costs in a long win.
 */
export function hasExactDistances(material: Material): boolean {
  return piecesIn(material) <= MAX_EXACT_PIECES || material[ENEMY_MEN] <= 1;
}

/** Both lists are by material key. */
export interface Distances {
  readonly exact: readonly (RunTable | null)[];
  readonly estimated: readonly (Estimator | null)[];
}

export function readResults(reader: ByteReader): RunTable[] {
  const tables = new Array<RunTable>(MATERIAL_KEYS);
  for (const material of materialsUpTo(MAX_TABLE_PIECES)) {
    tables[keyOf(material)] = readRunTable(reader, material, 2);
  }
  return tables;
}

export function readDistances(reader: ByteReader): Distances {
  const exact = new Array<RunTable | null>(MATERIAL_KEYS).fill(null);
  const estimated = new Array<Estimator | null>(MATERIAL_KEYS).fill(null);
  const families = new Map<string, Estimator>();
  for (const material of materialsUpTo(MAX_TABLE_PIECES)) {
    if (hasExactDistances(material)) {
      exact[keyOf(material)] = readRunTable(reader, material, MAX_MOVES_LEFT);
    }
    if (piecesIn(material) > MAX_EXACT_PIECES) {
      const estimator = families.get(familyOf(material)) ?? readEstimator(reader);
      families.set(familyOf(material), estimator);
      estimated[keyOf(material)] = estimator;
    }
  }
  return { exact, estimated };
}

function readEstimator(reader: ByteReader): Estimator {
  const base = reader.byte();
  const bytes = reader.bytes(WEIGHTS_A_SET);
  return { base, weights: new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length) };
}
