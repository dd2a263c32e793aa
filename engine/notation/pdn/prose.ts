import type { Game } from '../../game/game';
import type { Entry } from './replay';

/** A title or a remark names a few moves at most, such as the three of an opening. */
export const QUOTED_MOVES = 3;

const VERBS = /^(?:is|was|would|instead)$/i;

/** A move that may have been talked about and not played, and the game before it. */
interface Mention {
  readonly entry: Entry;
  readonly before: Game;
}

/** Watches how words and moves share lines, to tell moves that were played from talk of moves. */
export class ProseWatch {
  private lineHasWords = false;
  private lineHasMoves = false;
  private wordsSinceMove = 0;
  private hadLineOfMoves = false;
  private lastMove: Mention | null = null;
  private mention: Mention | null = null;
  private movesSinceMention = 0;

  get isInSentence(): boolean {
    return this.lineHasWords;
  }

  /** Whether every move so far shares its line with words, as in a title. */
  get isAllTalk(): boolean {
    return !this.hadLineOfMoves && (this.lineHasWords || !this.lineHasMoves);
  }

  /** The first of the last few moves, if a sentence led up to them: "resigns, as 22-18 loses". */
  get closingMention(): Mention | null {
    return this.mention;
  }

  newLine(): void {
    this.hadLineOfMoves = !this.isAllTalk;
    this.lineHasWords = this.lineHasMoves = false;
    this.wordsSinceMove = 0;
    this.lastMove = null;
  }

  word(text: string, followsMove: boolean): void {
    if (followsMove && VERBS.test(text)) this.suspect(this.lastMove);
    this.lineHasWords = true;
    this.wordsSinceMove++;
  }

  /** A numbered move was played, whatever stands round it. */
  move(entry: Entry, before: Game, isNumbered: boolean): void {
    if (isNumbered) this.hadLineOfMoves = true;
    const leavesSentence = isNumbered || !this.lineHasWords;
    if (leavesSentence || ++this.movesSinceMention >= QUOTED_MOVES) this.mention = null;
    this.lastMove = isNumbered ? null : { entry, before };
    if (this.wordsSinceMove >= 2) this.suspect(this.lastMove);
    this.lineHasMoves = true;
    this.wordsSinceMove = 0;
  }

  private suspect(move: Mention | null): void {
    if (this.mention || !move || move.before.ply === 0) return;
    this.mention = move;
    this.movesSinceMention = 0;
  }
}
