import type { Listing } from '@/engine/notation/pdn/collection';
import { formatCount } from '@/engine/notation/pdn/limits';
import { describeFault, type PdnResult } from '@/engine/notation/pdn/record';
import { SIDE_NAMES } from '@/engine/notation/signs';
import type { Side } from '@/engine/rules/squares';
import { counted } from '../board/words';

type Lists = Record<'games' | 'faulty' | 'found', readonly Listing[]>;

export const SCORES: Record<PdnResult, Record<Side, string>> = {
  '1-0': { black: '1', white: '0' },
  '0-1': { black: '0', white: '1' },
  '1/2-1/2': { black: '½', white: '½' },
  '0-0': { black: '0', white: '0' },
  '*': { black: '', white: '' },
};

export function countGames(count: number): string {
  return `${formatCount(count)} ${count === 1 ? 'game' : 'games'}`;
}

/** How many games there are, or how many of them the search has left. */
export function describeCollection({ games, faulty, found }: Lists): string {
  const all = countGames(games.length);
  if (games.length === 0) return '';
  if (faulty.length === games.length && found.length === games.length) {
    return games.length === 1 ? 'This game has a problem' : `${all}, each with a problem`;
  }
  if (found.length === 0) return `No match in ${all}`;
  if (found.length < games.length) return `${formatCount(found.length)} of ${all}`;
  return faulty.length > 0 ? `${all}, ${formatCount(faulty.length)} with a problem` : all;
}

/** Where nothing could be read, the ear gets the first reason too, as the eye does. */
export function announceCollection(lists: Lists): string {
  const summary = describeCollection(lists);
  const [first] = lists.found;
  if (!first?.fault || lists.faulty.length < lists.games.length) return summary;
  return `${summary}. ${describeFault(first.number, first.fault)}`;
}

/** An unnamed side goes by the name that the messages use. */
export function playerOf(listing: Listing, side: Side): string {
  return listing[side] || SIDE_NAMES[side];
}

export function describeResult(listing: Listing): string {
  return {
    '1-0': `${playerOf(listing, 'black')} won.`,
    '0-1': `${playerOf(listing, 'white')} won.`,
    '1/2-1/2': 'Drawn.',
    '0-0': 'Both lost.',
    '*': '',
  }[listing.result];
}

export function describeLength(plies: number): string {
  return plies === 0 ? 'position' : counted(Math.ceil(plies / 2), 'move').replace(' ', '\u00a0');
}
