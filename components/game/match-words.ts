import type { Hint } from '@/engine/coach/hint';
import { type Game, isJumpDue, movesIn, QUIET_PLY_LIMIT } from '@/engine/game/game';
import { hasBegun, isOtis, type Match, type MatchResult } from '@/engine/game/match';
import { endOf, isJump, startOf } from '@/engine/rules/moves';
import { opponentOf, type Side } from '@/engine/rules/squares';
import type { Announcement } from '@/stores/status';
import { nextSquares } from '../board/entry-remarks';
import {
  COOKIE,
  counted,
  describeMove,
  describeMoveBriefly,
  describePath,
  listed,
  type SquareNamer,
} from '../board/words';

export const FRIEND: Record<Side, string> = { black: 'Player 1', white: 'Player 2' };

const MOVES_COUNTED_DOWN = 10;

export function playerName(match: Match, side: Side): string {
  if (match.options.opponent === 'friend') return FRIEND[side];
  return isOtis(match, side) ? 'Otis' : 'You';
}

export function resultHeadline(match: Match, { winner }: MatchResult): string {
  if (!winner) return 'A draw.';
  const name = playerName(match, winner);
  return name === 'You' ? 'You win!' : `${name} wins${name === 'Otis' ? '.' : '!'}`;
}

function resultCause(match: Match, result: MatchResult): string {
  if (!result.winner) {
    return {
      repetition: 'The same position came up three times.',
      'forty-moves': 'Forty moves each with no capture or advance.',
      agreed: 'Both sides agreed to it.',
    }[result.cause];
  }
  const loser = playerName(match, opponentOf(result.winner));
  const has = loser === 'You' ? 'have' : 'has';
  return {
    'no-pieces': `${loser} ${has} no pieces left.`,
    blocked: `${loser} ${has} no move left.`,
    resigned: `${loser} resigned.`,
  }[result.cause];
}

/** The last move in full, for the ear: the eye has the marks on the board. */
function lastMoveSpoken(match: Match, name: SquareNamer): string {
  const { last } = match.game;
  return last
    ? `${playerName(match, last.before.position.turn)} ${describeMove(last.move, name)}.`
    : '';
}

function sentences(...parts: (string | false | null)[]): string {
  return parts.filter(Boolean).join(' ');
}

export function announceResult(match: Match, result: MatchResult, name: SquareNamer): Announcement {
  const text = `${resultHeadline(match, result)} ${resultCause(match, result)}`;
  return { text, spoken: sentences(!match.concession && lastMoveSpoken(match, name), text) };
}

export function promptFor(game: Game): string {
  return isJumpDue(game) ? 'You must jump!' : 'Your move.';
}

export function announceTurn(match: Match, name: SquareNamer): Announcement {
  const { game } = match;
  const { turn } = game.position;
  const movesLeft = Math.ceil((QUIET_PLY_LIMIT - game.quietPlies) / 2);
  const countdown = movesLeft <= MOVES_COUNTED_DOWN && `Draw in ${counted(movesLeft, 'move')}`;
  const announce = (text: string, spoken: string): Announcement => ({
    text: sentences(text, countdown && `${countdown}.`),
    spoken: sentences(
      match.practice && !game.last && 'A practice game, kept out of the statistics.',
      lastMoveSpoken(match, name),
      spoken,
      countdown && `${countdown}, unless a piece is taken or an uncrowned piece moves.`,
    ),
  });
  if (isOtis(match, turn)) return announce('Otis is thinking…', 'Otis is thinking.');

  const canJump = movesIn(game).some(isJump);
  const mustJump = isJumpDue(game);
  const jumpers =
    mustJump && `You must jump, with ${listed(nextSquares(game, []).map(name), 'or')}.`;
  const shown = mustJump ? 'You must jump!' : canJump && 'You may jump.';
  const spoken = jumpers || shown;
  if (match.options.opponent === 'friend') {
    const handoff = `${FRIEND[turn]}’s turn, with ${COOKIE[turn]}.`;
    return announce(sentences(handoff, shown), sentences(handoff, spoken));
  }
  const move = game.last?.move;
  const yourSide = !hasBegun(match) && `You are ${COOKIE[turn]}.`;
  return announce(
    sentences(move ? `Otis ${describeMoveBriefly(move, name)}.` : yourSide, promptFor(game)),
    sentences(yourSide, 'Your move.', spoken),
  );
}

export function announceHint({ move, reason }: Hint, name: SquareNamer): Announcement {
  const why = ((): string => {
    switch (reason.kind) {
      case 'jump':
        return `It jumps ${counted(reason.count, 'piece')}.`;
      case 'crown':
        return 'It crowns a king.';
      case 'trade':
        return `It gives up ${reason.given} and wins back ${reason.won}.`;
      case 'safe':
        return 'It leaves nothing to jump.';
      case 'best':
        return 'It is the best move found.';
    }
  })();
  return {
    text: `Hint: ${name(startOf(move))} to ${name(endOf(move))}. ${why}`,
    spoken: `Hint: ${describePath(move, name)}. ${why}`,
  };
}
