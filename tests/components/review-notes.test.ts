import { describe, expect, it } from 'vitest';
import { momentNote, positionNote, retryNote } from '@/components/review/notes';
import { speak } from '@/components/review/sentences';
import { moveNumberOf, type Voice } from '@/components/review/voice';
import type { Mistake, Shot } from '@/engine/coach/remarks';
import type { PositionReview } from '@/engine/coach/review';
import { moveIn, play, setUp } from '../engine/coach/games';

const game = setUp('B:W21-32:B1-12');
const [played, best] = ['9-13', '11-15'].map((text) => moveIn(game, text));
const REVIEW: PositionReview = {
  turn: 'black',
  chances: 0.5,
  best,
  loss: 0.3,
  sound: false,
  remark: null,
};
const MISTAKE: Mistake = {
  kind: 'mistake',
  allowed: null,
  missed: null,
  line: [played],
  betterLine: [best],
};
const TWO = { kind: 'pieces', count: 2, plies: 3 } as const;

const voiceFor = (player: Voice['player']): Voice => ({ player, name: String });
const said = (note: ReturnType<typeof momentNote>) =>
  note.sentences.map((sentence) => speak(sentence, voiceFor(null))).join(' ');

describe('a mistake', () => {
  it.each<[Partial<Mistake>, number, Voice['player'], string]>([
    [
      { allowed: TWO },
      0.5,
      'black',
      'allowed me to win 2 pieces by force. 11 to 15 would have kept the game level.',
    ],
    [
      { allowed: { kind: 'win', plies: 4 } },
      0.3,
      'white',
      'allowed you to win the game by force. 11 to 15 would have put up more of a fight.',
    ],
    [
      { allowed: { kind: 'king' } },
      0.8,
      null,
      'opened shortbread’s way to a king, as far as I can see. 11 to 15 would have kept chocolate on top.',
    ],
    [
      { allowed: { kind: 'draw' } },
      0.9,
      'black',
      'let the game end in a draw. 11 to 15 would have kept you on top.',
    ],
    [
      { missed: { ...TWO, count: 1 } },
      0.91,
      'black',
      'cut your chances from about 90% to 60%. 11 to 15 would have won a piece by force.',
    ],
  ])('words %j', (facts, chances, player, words) => {
    const note = momentNote(
      game,
      { ...REVIEW, chances },
      { ...MISTAKE, ...facts },
      voiceFor(player),
    );
    expect(said(note)).toBe(`9 to 13 ${words}`);
    expect(note.sentences.map(({ about }) => about?.line)).toEqual([[played], [best]]);
  });

  it('is explained in a retry without giving the answer away', () => {
    const verdict = { ...REVIEW, remark: { ...MISTAKE, allowed: TWO } };
    const note = retryNote(game, { stage: 'judged', move: played, verdict }, voiceFor('black'));
    expect(said(note)).toBe('9 to 13 allowed me to win 2 pieces by force.');
  });
});

it('gives both counts of a sacrifice', () => {
  const shot: Shot = { kind: 'shot', gain: TWO, trade: { given: 1, won: 3 }, line: [best] };
  expect(said(momentNote(game, REVIEW, shot, voiceFor('black')))).toBe(
    '11 to 15 gives up 1 piece and takes 3, all by force.',
  );
});

it.each<[number, Voice['player'], string]>([
  [0.45, 'black', 'The game looks level.'],
  [0.7, 'black', 'You stand better.'],
  [0.1, 'black', 'I stand much better.'],
  [0.3, null, 'Shortbread stands better.'],
])('says who stands better at %d', (chances, player, words) => {
  const note = positionNote(game, { ...REVIEW, chances }, 'done', voiceFor(player));
  expect(note.sentences[0].text).toBe(words);
});

it('numbers moves in pairs, whichever side starts', () => {
  const numbers = (fen: string, lines: string[]) =>
    lines.map((moves) => moveNumberOf(play(setUp(fen), moves)));
  expect(numbers('B:W32:B1', ['1-5', '1-5 32-28', '1-5 32-28 5-9'])).toEqual([1, 1, 2]);
  expect(numbers('W:W32:B1', ['32-28', '32-28 1-5', '32-28 1-5 28-24'])).toEqual([1, 2, 2]);
});
