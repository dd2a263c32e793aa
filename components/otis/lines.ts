import { pick } from '@/engine/random';
import type { OtisPose } from './figure/pose';

/** How Otis takes each thing that can happen in a game. The catalogue has his lines for each. */
export const POSES = {
  welcome: 'idle',
  'new-game': 'idle',
  'friends-begin': 'idle',
  practice: 'idle',
  'welcome-back': 'idle',
  'his-jump': 'cheering',
  'his-shot': 'cheering',
  'his-crown': 'cheering',
  'their-jump': 'clapping',
  'their-shot': 'clapping',
  'their-crown': 'clapping',
  'he-won': 'gracious',
  'they-won': 'glad',
  drawn: 'gracious',
  undo: 'idle',
  hint: 'idle',
  'draw-declined': 'idle',
  'calm-water': 'idle',
} as const satisfies Record<string, OtisPose>;

export type Happening = keyof typeof POSES;

/** Picks any line of a message but the one it picked last for it, unless that is the only one. */
export function linePicker(): (message: string) => string {
  const saidLast = new Map<string, string>();
  return (message) => {
    const lines = message.split('\n');
    const fresh = lines.filter((line) => line !== saidLast.get(message));
    const line = pick(fresh.length > 0 ? fresh : lines, Math.random);
    saidLast.set(message, line);
    return line;
  };
}
