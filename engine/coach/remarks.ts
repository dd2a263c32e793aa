import { type Game, movesIn, outcomeOf, playMove } from '../game/game';
import { isJump, type Move, sameMove } from '../rules/moves';
import { forcedNet, type Gain, gainOf, lineShowing } from './gain';
import { forcedTrade, type Trade } from './trade';

/** `king` is a fact about `line` alone; `draw` means that the move itself drew the game. */
export type Consequence = Gain | { readonly kind: 'king' | 'draw' };

export interface Mistake {
  readonly kind: 'mistake';
  /** What the move gave the opponent, if anything can be named. */
  readonly allowed: Consequence | null;
  /** What the best move would have forced. */
  readonly missed: Gain | null;
  /** The move and what follows from it. */
  readonly line: readonly Move[];
  /** The best move and what follows from it. */
  readonly betterLine: readonly Move[];
}

export interface Shot {
  readonly kind: 'shot';
  readonly gain: Gain;
  /** Set when the gain comes of giving pieces away. */
  readonly trade: Trade | null;
  readonly line: readonly Move[];
}

/** As much of the search's expected play as is worth watching. */
const SHOWN_PLIES = 6;

/** Both lines come from the search: one begins with the move played, one with the best move. */
export function explainMistake(
  game: Game,
  playedLine: readonly Move[],
  bestLine: readonly Move[],
): Mistake {
  const played = forcedNet(game, playedLine[0]);
  const best = forcedNet(game, bestLine[0]);
  const worse = played.net < best.net;
  const missed = worse && best.net > 0 ? gainOf(best) : null;
  const betterLine = missed ? lineShowing(game, missed, bestLine) : opening(bestLine);
  const mistake = (allowed: Consequence | null, line: readonly Move[]): Mistake => ({
    kind: 'mistake',
    allowed,
    missed,
    line,
    betterLine,
  });

  if (outcomeOf(playMove(game, playedLine[0]))?.winner === null) {
    return mistake({ kind: 'draw' }, [playedLine[0]]);
  }
  if (worse && played.net < 0) {
    const allowed = gainOf(played);
    return mistake(allowed, lineShowing(game, allowed, playedLine));
  }
  const crowning = opponentCrownsAt(playedLine);
  if (crowning > 0 && opponentCrownsAt(bestLine) < 0) {
    return mistake({ kind: 'king' }, playedLine.slice(0, crowning + 1));
  }
  return mistake(null, opening(playedLine));
}

/** A step that wins something by force where most other moves would not have. */
export function findShot(game: Game, line: readonly Move[]): Shot | null {
  const [move] = line;
  if (isJump(move)) return null;
  const forced = forcedNet(game, move);
  if (forced.net <= 0) return null;
  const others = movesIn(game).filter((other) => !sameMove(other, move));
  const asGood = others.filter((other) => forcedNet(game, other).net >= forced.net);
  if (asGood.length * 2 >= others.length) return null;

  const gain = gainOf(forced);
  const shown = lineShowing(game, gain, line);
  const trade = forcedTrade(game, move);
  return { kind: 'shot', gain, trade: trade && shows(shown, trade) ? trade : null, line: shown };
}

function shows(line: readonly Move[], { given, won }: Trade): boolean {
  const takenBy = (mover: number): number =>
    line.reduce((sum, move, ply) => sum + (ply % 2 === mover ? move.captures.length : 0), 0);
  return won > given && takenBy(0) === won && takenBy(1) === given;
}

function opponentCrownsAt(line: readonly Move[]): number {
  return line.findIndex((move, ply) => ply % 2 === 1 && ply <= SHOWN_PLIES + 1 && move.crowns);
}

/** The start of a line, not cut in the middle of an exchange. */
function opening(line: readonly Move[]): Move[] {
  const end = line.findIndex((move, ply) => ply >= SHOWN_PLIES && !isJump(move));
  return line.slice(0, end < 0 ? undefined : end);
}
