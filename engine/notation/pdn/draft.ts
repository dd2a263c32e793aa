import { startGame } from '../../game/game';
import { Header } from './header';
import type { Place, Token } from './lexer';
import { Movetext } from './movetext';
import type { PdnResult, ReadGame } from './record';

/** A stretch of text that may be a game. */
export type Passage = ReadGame & {
  readonly place: Place;
  /** Kept apart from the record, so that a game with no legal part can still be listed. */
  readonly tags: ReadonlyMap<string, string>;
  /** `title` is prose that names a move or two. It counts as a game only if there is no other. */
  readonly kind: 'game' | 'title' | 'prose';
};

/** Gathers the tokens of one game, and decides where it ends. */
export class Draft {
  private readonly header = new Header();
  private movetext: Movetext | null = null;
  private terminator: PdnResult | null = null;
  private hasStarredMoves = false;

  constructor(private readonly place: Place) {}

  /** Takes a token. Returns `more`, `done`, or the place where the next game began. */
  take(token: Token): 'more' | 'done' | Place {
    const { lexeme } = token;
    if (this.terminator) {
      // A star ends a game, but old books also set one after a move that had to be found.
      if (!this.movetext?.continuesAt(token, this.hasStarredMoves)) return token;
      this.terminator = null;
      this.hasStarredMoves = true;
    }
    if (lexeme.kind === 'tag') {
      const hasOwnText = this.movetext && (this.header.isEmpty || !this.movetext.isEmpty);
      if (hasOwnText) return token;
      this.movetext = null;
      return this.header.add(lexeme, token) ?? 'more';
    }

    this.movetext ??= this.startMovetext();
    if (token.breaks > 0) this.movetext.newLine();
    if (lexeme.kind === 'result') {
      // "Tinsley 1-0 Long" above the moves does not end the game.
      if (this.movetext.isInPreamble) return 'more';
      this.terminator = lexeme.result;
      return lexeme.result === '*' ? 'more' : 'done';
    }
    if (this.movetext.restartsAt(token)) {
      if (!this.movetext.isTitle) return token;
      this.movetext = this.startMovetext();
    }
    this.movetext.add(token);
    return 'more';
  }

  finish(): Passage {
    const { place, header } = this;
    const movetext = this.movetext ?? this.startMovetext();
    const tags = header.descriptiveTags();
    const about = { place, tags, kind: this.kindOf(movetext) };
    const start = header.start();
    if (!start.ok) return { ...about, record: null, fault: start.error };

    const { game, comments, fault } = movetext.finish();
    const stated = header.result();
    const result = stated === '*' ? (this.terminator ?? '*') : stated;
    const record = { game, tags, comments, result };
    if (!fault) return { ...about, record, fault };
    const hasLegalPart = game.ply > 0 || (header.hasPosition && fault.kind !== 'other-game');
    return { ...about, record: hasLegalPart ? record : null, fault };
  }

  private kindOf(movetext: Movetext): Passage['kind'] {
    if (!this.header.isEmpty) return 'game';
    if (movetext.isEmpty) return 'prose';
    return movetext.isTitle && !this.terminator ? 'title' : 'game';
  }

  /** The moves of a game that cannot start are still followed, to find where it ends. */
  private startMovetext(): Movetext {
    const start = this.header.start();
    return new Movetext(start.ok ? start.value : startGame());
  }
}
