/* Every way in which a game changes the save. Each is pure, so it can wait and be applied later. */
import { type Game, historyOf, startGame } from '@/engine/game/game';
import { hasBegun, type Match, type MatchOptions, resultOf } from '@/engine/game/match';
import { withMatch } from '@/engine/game/records';
import { START_POSITION } from '@/engine/rules/position';
import { opponentOf, type Side } from '@/engine/rules/squares';
import type { Change } from '@/platform/storage/keeper';
import type { GameSettings, Save, SavedMatch, Settings } from '@/platform/storage/save';

type Stamp = Pick<SavedMatch, 'revision' | 'playedAt'>;

/** Made once for a change, so that a later change can name the revision that this one leaves. */
function newStamp(): Stamp {
  return { revision: crypto.randomUUID(), playedAt: Date.now() };
}

/** A change that holds only while the stored match is still the one that the view saw. */
function ifStill(seen: SavedMatch | null, change: (save: Save, stamp: Stamp) => Save): Change {
  const stamp = newStamp();
  return (save) => (save.match?.revision === seen?.revision ? change(save, stamp) : save);
}

export function editMatch(seen: SavedMatch | null, edit: (match: Match) => Match): Change {
  return ifStill(seen, (save, stamp) => {
    const match = save.match && edit(save.match);
    return match && match !== save.match ? { ...save, match: { ...match, ...stamp } } : save;
  });
}

/** The old game joins the totals in the write that replaces it, so it cannot count twice. */
function begin(save: Save, match: Omit<SavedMatch, 'concession'>): Save {
  const records = withMatch(save.records, save.match);
  return { ...save, records, paused: false, match: { ...match, concession: null } };
}

function optionsFor(settings: GameSettings, sideInTurn: Side): MatchOptions {
  const { opponent, level, side, rule } = settings;
  return { opponent, level, rule, side: side === 'taking-turns' ? sideInTurn : side };
}

export function newGame(seen: SavedMatch | null, chosen: Partial<GameSettings> = {}): Change {
  return ifStill(seen, (save, stamp) => {
    const settings = { ...save.settings, ...chosen };
    const options = optionsFor(settings, seen ? opponentOf(seen.options.side) : 'black');
    const game = startGame(START_POSITION, options.rule);
    return begin({ ...save, settings }, { ...stamp, options, game, practice: false });
  });
}

/** The same start again, with today's settings; sides taken in turn do not swap. */
export function restart(seen: SavedMatch): Change {
  return ifStill(seen, (save, stamp) => {
    const options = seen.practice ? seen.options : optionsFor(save.settings, seen.options.side);
    return begin(save, { ...fromTheStart(seen, options), ...stamp });
  });
}

/** A game from any position, in which the player takes `side`. */
export function playFrom(
  seen: SavedMatch | null,
  { position, rule }: Game,
  side = position.turn,
): Change {
  return ifStill(seen, (save, stamp) => {
    const options = optionsFor({ ...save.settings, rule, side }, side);
    return begin(save, { ...stamp, options, game: startGame(position, rule), practice: true });
  });
}

function fromTheStart(match: Match, options: MatchOptions): Match {
  return { ...match, options, game: startGame(historyOf(match.game)[0].position, options.rule) };
}

/** Settings merge with those of other views. Before the player's first move they apply at once. */
export function changeSettings(patch: Partial<Settings>): Change {
  const stamp = newStamp();
  return (save) => {
    const { match } = save;
    const changed = { ...save, settings: { ...save.settings, ...patch } };
    if (!match || hasBegun(match) || resultOf(match)) return changed;
    const wanted = { ...match.options, ...patch };
    if (isPlayedWith(match.options, wanted)) return changed;
    const options = optionsFor(wanted, match.options.side);
    return { ...changed, match: { ...fromTheStart(match, options), ...stamp } };
  };
}

export const GAME_SETTINGS = ['opponent', 'level', 'side', 'rule'] as const;

export function isPlayedWith(options: MatchOptions, settings: GameSettings): boolean {
  const wanted = optionsFor(settings, options.side);
  return GAME_SETTINGS.every((key) => wanted[key] === options[key]);
}
