import { DASHES } from '../signs';
import type { PdnResult } from './record';

const TO = ` ?[${DASHES}:] ?`;
const HALF = '(?:1[/⁄]2|½|0[.,]5)';

/** Each result as a score, in wins or in the two-point scoring of international draughts. */
const SCORES: readonly (readonly [PdnResult, score: string, words: string])[] = [
  ['1-0', `[12]${TO}0`, '(?:black|red) w[io]ns?'],
  ['0-1', `0${TO}[12]`, 'white w[io]ns?'],
  ['1/2-1/2', `${HALF}${TO}${HALF}|1/2|½|1${TO}1`, 'drawn?|='],
  ['0-0', `0${TO}0`, 'double forfeit'],
];

export const RESULT = SCORES.map(([, score]) => score).join('|');

const PATTERNS = SCORES.map(
  ([result, score, words]) => [result, new RegExp(`^(?:${score}|${words})$`, 'i')] as const,
);

/** Anything that is not a known result reads as `*`. */
export function parseResult(text: string): PdnResult {
  return PATTERNS.find(([, pattern]) => pattern.test(text))?.[0] ?? '*';
}
