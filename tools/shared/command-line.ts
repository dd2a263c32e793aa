/** Reads an option's value, or throws an error that names the option. */
export function wholeNumber(option: string, text: string, lowest: number, highest: number): number {
  const number = Number(text);
  if (/^\d+$/.test(text) && number >= lowest && number <= highest) return number;
  throw new Error(`--${option} must be a whole number from ${lowest} to ${highest}, not "${text}"`);
}

/** Runs a tool, and reports its failure as one line and an exit code. */
export async function runTool(main: () => Promise<void> | void): Promise<void> {
  try {
    await main();
  } catch (error) {
    console.error(error instanceof Error ? error.message : error);
    process.exitCode = 1;
  }
}
