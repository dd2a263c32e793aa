export interface Measurement {
  readonly count: number;
  /** Processor time, which other programs on the machine disturb less than the clock. */
  readonly seconds: number;
}

/** Times some work that returns how many things it did. */
export async function measure(work: () => number | Promise<number>): Promise<Measurement> {
  const before = process.cpuUsage();
  const count = await work();
  const { user, system } = process.cpuUsage(before);
  return { count, seconds: (user + system) / 1e6 };
}

export function rateOf({ count, seconds }: Measurement): number {
  return count / seconds;
}

export function describeRate(measurement: Measurement, things: string): string {
  return `${(rateOf(measurement) / 1e6).toFixed(2)} million ${things} a second`;
}
