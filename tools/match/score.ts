import type { GameRecord } from './referee';

/** Standard errors either side of the score that hold the truth 95 times in 100. */
const CONFIDENCE = 1.96;

/** A match as its first player sees it. */
export interface Score {
  readonly wins: number;
  readonly draws: number;
  readonly losses: number;
  /** From 0 to 1, a draw counting half. */
  readonly share: number;
  /** Half the 95% interval of the share; null until there are two openings to compare. */
  readonly margin: number | null;
  /** For each player. */
  readonly meanMs: readonly number[];
}

export function scoreOf(records: readonly GameRecord[]): Score {
  const count = (points: number): number => records.filter((game) => game.points === points).length;
  const share = sum(records.map(({ points }) => points)) / records.length;
  const meanMs = [0, 1].map((seat) => {
    const clocks = records.map((game) => game.clocks[seat]);
    return sum(clocks.map(({ ms }) => ms)) / (sum(clocks.map(({ moves }) => moves)) || 1);
  });
  const margin = marginOf(records, share);
  return { wins: count(1), draws: count(0.5), losses: count(0), share, margin, meanMs };
}

/** The games of one opening are not independent, so the opening is the unit that varies. */
function marginOf(records: readonly GameRecord[], share: number): number | null {
  const surplus = new Map<number, number>();
  for (const { opening, points } of records) {
    surplus.set(opening, (surplus.get(opening) ?? 0) + points - share);
  }
  if (surplus.size < 2) return null;
  const squares = sum([...surplus.values()].map((points) => points ** 2));
  return (CONFIDENCE * Math.sqrt((squares * surplus.size) / (surplus.size - 1))) / records.length;
}

export function describeScore({ wins, draws, losses, share, margin, meanMs }: Score): string {
  const percent = (part: number): string => `${(100 * part).toFixed(1)}%`;
  const spread = margin === null ? '' : ` ± ${percent(margin)}`;
  const times = meanMs.map((ms) => ms.toFixed(1)).join(' and ');
  return `+${wins} =${draws} -${losses}, ${percent(share)}${spread}, ${times} ms a move`;
}

function sum(values: readonly number[]): number {
  return values.reduce((total, value) => total + value, 0);
}
