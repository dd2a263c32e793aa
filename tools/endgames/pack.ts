import { familyOf } from '@/engine/endgame/estimator';
import {
  DISTANCES_FILE,
  hasExactDistances,
  LONG_LOSS,
  MAX_EXACT_PIECES,
  RESULTS_FILE,
} from '@/engine/endgame/files';
import { materialsUpTo, MAX_TABLE_PIECES, piecesIn } from '@/engine/endgame/indexing';
import { LOSS } from '@/engine/endgame/tables';
import { ByteWriter } from '../shared/byte-writer';
import { fitEstimator } from './fit';
import { ANY_VALUE, encodeRunTable } from './runs';
import {
  forEachQuietPosition,
  isLost,
  resultOf,
  type Solution,
  type SolvedEnding,
} from './solution';

const MATERIALS = materialsUpTo(MAX_TABLE_PIECES);

export function packResults(solution: Solution): Uint8Array {
  const writer = ByteWriter.startFile(RESULTS_FILE);
  for (const material of MATERIALS) {
    writer.bytes(packRuns(solution.of(material), (value) => resultOf(value) - LOSS));
  }
  return writer.finish();
}

export function packDistances(solution: Solution): Uint8Array {
  const writer = ByteWriter.startFile(DISTANCES_FILE);
  for (const material of MATERIALS) {
    const estimated = piecesIn(material) > MAX_EXACT_PIECES;
    if (hasExactDistances(material)) {
      const shortest = estimated ? LONG_LOSS : 0;
      writer.bytes(packRuns(solution.of(material), (value) => movesLeft(value, shortest)));
    }
    if (!estimated) continue;
    const family = MATERIALS.filter(
      (other) => piecesIn(other) > MAX_EXACT_PIECES && familyOf(other) === familyOf(material),
    );
    if (family[0] !== material) continue;
    const { base, weights } = fitEstimator(family.map((member) => solution.of(member)));
    writer.byte(base).bytes(weights);
  }
  return writer.finish();
}

function movesLeft(value: number, shortest: number): number {
  if (!isLost(value)) return ANY_VALUE;
  return value / 2 < shortest ? 0 : value / 2;
}

function packRuns(solved: SolvedEnding, byteOf: (value: number) => number): Uint8Array {
  const bytes = new Uint8Array(solved.ending.size).fill(ANY_VALUE);
  forEachQuietPosition(solved, (value, index) => (bytes[index] = byteOf(value)));
  return encodeRunTable(solved.ending, bytes);
}
