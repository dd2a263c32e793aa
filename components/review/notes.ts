/* What Otis has to say at each place in a review. */
import type { Mistake, Shot } from '@/engine/coach/remarks';
import type { PositionReview } from '@/engine/coach/review';
import { type Game, outcomeOf } from '@/engine/game/game';
import type { MatchResult } from '@/engine/game/match';
import type { Retry } from '@/stores/review';
import type { AnalysisState } from '@/stores/review-analysis';
import { capitalised, COOKIE, counted } from '../board/words';
import type { OtisPose } from '../otis/figure/pose';
import {
  describeStanding,
  type Sentence,
  whatItCost,
  whatItWins,
  whatWouldHaveHeld,
} from './sentences';
import { personOf, type Voice } from './voice';

export interface Note {
  readonly heading: string;
  readonly badge?: 'mistake' | 'shot';
  readonly sentences: readonly Sentence[];
  readonly pose: OtisPose;
  /** A few words for his speech bubble; the note is complete without them. */
  readonly aside: string;
}

const COMFORTS = ['Easily done.', 'Here’s one to learn from.', 'We all have one of these.'];
const PRAISES = ['Oh, that was neat!', 'Lovely bit of play.', 'Well spotted!'];
/** A loss of chances from which a slip is called a turning point. */
const TURNING_POINT = 0.3;

export function summary(state: AnalysisState, moments: number): string {
  switch (state) {
    case 'running':
      return 'I’m looking through the game…';
    case 'stopped':
      return 'I’ve stopped looking for now.';
    case 'failed':
      return 'I lost my place. Press Resume and I’ll try again.';
    case 'done':
      return moments > 0
        ? `I found ${counted(moments, 'moment')} that mattered.`
        : 'No single move stood out to me.';
  }
}

export function overviewNote(title: string, state: AnalysisState, moments: number): Note {
  const running = state === 'running';
  return {
    heading: title,
    sentences: [{ text: summary(state, moments) }],
    pose: running ? 'thinking' : 'idle',
    aside: running ? 'Let me see…' : 'Pull up a stool.',
  };
}

export function endNote({ winner, cause }: MatchResult, voice: Voice): Note {
  const how = cause === 'resigned' ? 'by resignation' : 'the game';
  const text = winner
    ? `${capitalised(personOf(winner, voice).subject)} won ${how}.`
    : `The game was drawn${cause === 'agreed' ? ' by agreement' : ''}.`;
  return { pose: 'idle', aside: '', heading: 'The end', sentences: [{ text }] };
}

export function positionNote(
  game: Game,
  review: PositionReview | undefined,
  state: AnalysisState,
  voice: Voice,
): Note {
  const note = { pose: 'idle', aside: '' } as const;
  const outcome = review?.best ? null : outcomeOf(game);
  if (outcome) return endNote(outcome, voice);
  const heading = `${capitalised(COOKIE[game.position.turn])} to move`;
  if (!review?.best) {
    const pose = state === 'running' ? 'thinking' : 'idle';
    return { ...note, heading, pose, sentences: [{ text: summary(state, 0) }] };
  }
  const advice = { about: { from: game, line: [review.best] }, text: 'is the move I’d play.' };
  return { ...note, heading, sentences: [{ text: describeStanding(review, voice) }, advice] };
}

/** `from` is the position before the move. */
export function momentNote(
  from: Game,
  review: PositionReview,
  remark: Mistake | Shot,
  voice: Voice,
): Note {
  const oneOf = (lines: readonly string[]): string => lines[(from.ply >> 1) % lines.length];
  const note = { badge: remark.kind };
  if (remark.kind === 'shot') {
    const sentences = [whatItWins(from, remark)];
    return { ...note, heading: 'A good shot', sentences, pose: 'clapping', aside: oneOf(PRAISES) };
  }
  const own = !!voice.player && review.turn !== voice.player;
  const slip = review.loss >= TURNING_POINT ? 'A turning point' : 'A slip';
  return {
    ...note,
    heading: own ? 'A slip of mine' : remark.missed && !remark.allowed ? 'A missed chance' : slip,
    sentences: [whatItCost, whatWouldHaveHeld].map((say) => say(from, review, remark, voice)),
    pose: 'idle',
    aside: own ? 'Not my finest.' : oneOf(COMFORTS),
  };
}

export function retryNote(from: Game, retry: Retry, voice: Voice): Note {
  const say = (heading: string, text: string, pose: OtisPose, aside = ''): Note => ({
    heading,
    sentences: [{ text }],
    pose,
    aside,
  });
  switch (retry.stage) {
    case 'choosing': {
      const side = COOKIE[from.position.turn];
      const text = `Play a better move for ${side}. Any move as good as the best will do.`;
      return say('Try again', text, 'idle', 'Take your time.');
    }
    case 'judging':
      return say('Try again', 'Let me look at that…', 'thinking');
    case 'failed':
      return say('Try again', 'I lost my place. Would you play that once more?', 'idle');
  }
  const { move, verdict } = retry;
  const about = { from, line: [move] };
  if (verdict.sound) {
    const sentences = [{ about, text: 'is as good as anything I can find.' }];
    return {
      heading: 'That’s it!',
      badge: 'shot',
      sentences,
      pose: 'clapping',
      aside: 'Well found!',
    };
  }
  const why =
    verdict.remark?.kind === 'mistake'
      ? whatItCost(from, verdict, verdict.remark, voice)
      : { about, text: 'is close, but there is a stronger move.' };
  return { heading: 'Not quite', sentences: [why], pose: 'idle', aside: 'Have another look.' };
}
