import { pick } from '@/engine/random';
import type { OtisPose } from './figure/pose';

export interface Mood {
  readonly pose: OtisPose;
  readonly lines: readonly string[];
}

/** How Otis takes each thing that can happen. A line fits his bubble at up to 60 characters. */
export const MOODS = {
  welcome: { pose: 'idle', lines: ['Come aboard! I’m Otis. Fancy a game?'] },
  'new-game': {
    pose: 'idle',
    lines: [
      'Fresh from the tin. Good luck!',
      'The kettle’s on. Let’s play.',
      'No eating the pieces, mind.',
      'A calm canal and a full board. Lovely.',
    ],
  },
  'friends-begin': {
    pose: 'idle',
    lines: ['I’ll watch and mind the teapot.', 'Good luck to you both!', 'Chocolate goes first.'],
  },
  practice: {
    pose: 'idle',
    lines: ['Just practice. I won’t keep score.', 'A practice game: it stays out of the log.'],
  },
  'welcome-back': {
    pose: 'idle',
    lines: [
      'There you are! I haven’t touched a crumb.',
      'Welcome back. The tea’s still warm.',
      'Just as we left it.',
    ],
  },
  'his-jump': {
    pose: 'cheering',
    lines: [
      'One for my plate!',
      'Don’t mind if I do.',
      'Hop! Just a nibble.',
      'That one looked tasty.',
    ],
  },
  'his-shot': {
    pose: 'cheering',
    lines: ['Hop, hop! Like stepping stones.', 'Ooh, a whole helping!', 'I do love a long jump.'],
  },
  'his-crown': {
    pose: 'cheering',
    lines: ['A crown! It goes with my cap.', 'Extra icing for me.', 'All the way to the far bank!'],
  },
  'their-jump': {
    pose: 'clapping',
    lines: ['Nicely taken!', 'Well spotted.', 'Neat as a knot.', 'Crumbs! Good jump.'],
  },
  'their-shot': {
    pose: 'clapping',
    lines: ['Oh, bravo! What a jump.', 'That made my whiskers curl!', 'Quick as a kingfisher!'],
  },
  'their-crown': {
    pose: 'clapping',
    lines: ['A king! Well earned.', 'That icing suits it.', 'Crowned! Now it can go both ways.'],
  },
  'he-won': {
    pose: 'gracious',
    lines: [
      'Thank you for a lovely game.',
      'The current was with me. Another?',
      'Well played. Do have a cookie.',
    ],
  },
  'they-won': {
    pose: 'glad',
    lines: ['Beautifully played! I’m delighted.', 'Caps off to you!', 'A fine win. More tea?'],
  },
  drawn: {
    pose: 'gracious',
    lines: ['Level as a lock. Well played!', 'Honours even. Half the tin each?'],
  },
  undo: {
    pose: 'idle',
    lines: ['Of course. Take your time.', 'Back it goes. I saw nothing.', 'Boats reverse too.'],
  },
  hint: {
    pose: 'idle',
    lines: ['Here’s what I would try.', 'Just between us…', 'How about this one?'],
  },
  'draw-declined': {
    pose: 'idle',
    lines: ['Kind of you, but let’s play on.', 'A little further down the cut, I think.'],
  },
  'calm-water': {
    pose: 'idle',
    lines: [
      'No hurry. We’re moored all day.',
      'Was that a kingfisher?',
      'I do like it under this willow.',
      'More tea?',
      'Listen to that water.',
    ],
  },
} as const satisfies Record<string, Mood>;

export type Happening = keyof typeof MOODS;

/** Any line but the one said last, unless it is the only one. */
export function pickLine(lines: readonly string[], saidLast?: string): string {
  const fresh = lines.filter((line) => line !== saidLast);
  return pick(fresh.length > 0 ? fresh : lines, Math.random);
}
