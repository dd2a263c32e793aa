import { type Game, historyOf, movesIn } from '../../game/game';
import { endOf, isJump, type Move, startOf } from '../../rules/moves';
import { samePosition, START_POSITION } from '../../rules/position';
import { makeFen } from '../fen';
import { makeMoveText } from '../move-text';
import { DERIVED_TAGS, ROSTER } from './header';
import { oneLine } from './lexeme';
import type { PdnGame } from './record';

const LINE_WIDTH = 80;

/** Writes PDN 3.0, in which the result is a tag and every game ends with `*`. */
export function makePdn(record: PdnGame): string {
  const history = historyOf(record.game);
  const tags = tagsOf(record, history[0]).map(
    ([name, value]) => `[${name} "${oneLine(value).replace(/["\\]/g, '\\$&')}"]`,
  );
  return `${tags.join('\n')}\n\n${wrap([...movetextOf(history, record.comments), '*'])}\n`;
}

function tagsOf({ tags, result }: PdnGame, { position, rule }: Game): [string, string][] {
  const all = [...tags].filter(([name]) => !DERIVED_TAGS.includes(name));
  const written = ROSTER.flatMap((first) => all.filter(([name]) => name === first));
  written.push(['Result', result], ['GameType', '21']);
  if (!samePosition(position, START_POSITION))
    written.push(['SetUp', '1'], ['FEN', makeFen(position)]);
  if (rule === 'optional') written.push(['JumpRule', 'optional']);
  return [...written, ...all.filter(([name]) => !ROSTER.includes(name))];
}

function movetextOf(history: readonly Game[], comments: PdnGame['comments']): string[] {
  const lead = history[0].position.turn === 'white' ? 1 : 0;
  return history.flatMap(({ last, ply }) => {
    const comment = commentOf(comments.get(ply) ?? '');
    if (!last) return comment;
    const number = (ply + lead + 1) >> 1;
    const isBlack = last.before.position.turn === 'black';
    const prefix = isBlack ? `${number}. ` : ply === 1 ? `${number}... ` : '';
    return [prefix + shortMoveText(last.move, last.before), ...comment];
  });
}

/** A capture is written by its end squares, unless another has the same ones. */
function shortMoveText(move: Move, before: Game): string {
  if (!isJump(move) || move.path.length === 2) return makeMoveText(move);
  const [from, to] = [startOf(move), endOf(move)];
  const routes = movesIn(before).filter((other) => startOf(other) === from && endOf(other) === to);
  return routes.length > 1 ? makeMoveText(move) : `${from}x${to}`;
}

/** The pieces between which a line may break. None starts like a game or a line comment. */
function commentOf(text: string): string[] {
  const safe = oneLine(text).replaceAll('{', '(').replaceAll('}', ')');
  return safe === '' ? [] : `{${safe}}`.split(/ (?!1\.|[[%])/);
}

function wrap(pieces: readonly string[]): string {
  const lines = [pieces[0]];
  for (const piece of pieces.slice(1)) {
    const last = lines.length - 1;
    if (lines[last].length + 1 + piece.length > LINE_WIDTH) lines.push(piece);
    else lines[last] += ` ${piece}`;
  }
  return lines.join('\n');
}
