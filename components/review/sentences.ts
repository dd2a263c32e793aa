/* The engine's facts, put into Otis's words. */
import type { Gain } from '@/engine/coach/gain';
import type { Mistake, Shot } from '@/engine/coach/remarks';
import type { PositionReview } from '@/engine/coach/review';
import type { Game } from '@/engine/game/game';
import type { Move } from '@/engine/rules/moves';
import { opponentOf } from '@/engine/rules/squares';
import { capitalised, counted, describePath } from '../board/words';
import { personOf, type Voice } from './voice';

export interface Sentence {
  /** Play that shows what is said. Its first move opens the sentence, and `text` follows it. */
  readonly about?: { readonly from: Game; readonly line: readonly Move[] };
  readonly text: string;
}

/** Chances at which one side stands better, and much better. */
const BETTER = 0.6;
const MUCH_BETTER = 0.85;

export function speak({ about, text }: Sentence, { name }: Voice): string {
  return about ? `${describePath(about.line[0], name)} ${text}` : text;
}

export function describeStanding({ turn, chances }: PositionReview, voice: Voice): string {
  const lead = Math.max(chances, 1 - chances);
  if (lead < BETTER) return 'The game looks level.';
  const { subject, s } = personOf(chances > 0.5 ? turn : opponentOf(turn), voice);
  return `${capitalised(subject)} stand${s} ${lead < MUCH_BETTER ? '' : 'much '}better.`;
}

function byForce(gain: Gain): string {
  if (gain.kind === 'win') return 'the game by force';
  return `${gain.count === 1 ? 'a piece' : counted(gain.count, 'piece')} by force`;
}

export function whatItCost(
  from: Game,
  { turn, chances, loss }: PositionReview,
  { allowed, line }: Mistake,
  voice: Voice,
): Sentence {
  const opponent = personOf(opponentOf(turn), voice);
  const percent = (share: number): string => `${Math.round(share * 20) * 5}%`;
  const text = ((): string => {
    switch (allowed?.kind) {
      case 'win':
      case 'pieces':
        return `allowed ${opponent.object} to win ${byForce(allowed)}.`;
      case 'king':
        return `opened ${opponent.possessive} way to a king, as far as I can see.`;
      case 'draw':
        return 'let the game end in a draw.';
      case undefined:
        return `cut ${personOf(turn, voice).possessive} chances from about ${percent(chances)} to ${percent(chances - loss)}.`;
    }
  })();
  return { about: { from, line }, text };
}

export function whatWouldHaveHeld(
  from: Game,
  { turn, chances }: PositionReview,
  { missed, betterLine }: Mistake,
  voice: Voice,
): Sentence {
  const about = { from, line: betterLine };
  if (missed) return { about, text: `would have won ${byForce(missed)}.` };
  if (chances <= 1 - BETTER) return { about, text: 'would have put up more of a fight.' };
  const kept = chances < BETTER ? 'the game level' : `${personOf(turn, voice).object} on top`;
  return { about, text: `would have kept ${kept}.` };
}

export function whatItWins(from: Game, { gain, trade, line }: Shot): Sentence {
  const text =
    trade && gain.kind === 'pieces'
      ? `gives up ${counted(trade.given, 'piece')} and takes ${trade.won}, all by force.`
      : `wins ${byForce(gain)}.`;
  return { about: { from, line }, text };
}
