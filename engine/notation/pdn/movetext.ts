import type { Game } from '../../game/game';
import { samePosition, START_POSITION } from '../../rules/position';
import { couldBeMove, isOnBoard } from './geometry';
import { type MoveNumber, oneLine, type WrittenMove } from './lexeme';
import type { Token } from './lexer';
import { formatCount, MAX_REMARK_LENGTH } from './limits';
import { ProseWatch, QUOTED_MOVES } from './prose';
import type { Fault } from './record';
import { faultAt, Replay, type Replayed } from './replay';

/** A title may list the seven first moves. More than that is a game, if a bad one. */
const TITLE_MOVES = 7;
const SEVERAL_MOVES = /(?:\d[-x]\d[^-x]{1,12}){4}/;

/** The part of one game that follows its tags: moves, their numbers, comments and stray words. */
export class Movetext {
  private readonly replay: Replay;
  private readonly prose = new ProseWatch();
  private readonly comments = new Map<number, string>();
  private commentLength = 0;
  /** Moves met, legal or not. */
  private count = 0;
  private lastForm: WrittenMove['form'] | null = null;
  private isTurnedRound = false;
  private number = 0;
  private sinceNumber = { moves: 0, words: 0 };
  private followsNumber = false;
  private firstLine = 0;
  private lastLine = 0;
  private lastMoveEnd = 0;
  /** A lone square since the last move. Only a later move can show that nothing was lost there. */
  private stray: { text: string; line: number } | null = null;
  /** Outranks the fault of an earlier move: `e4 e5` reads as a step between light squares. */
  private chess: Replayed | null = null;

  constructor(private readonly start: Game) {
    this.replay = new Replay(start);
  }

  get isEmpty(): boolean {
    return this.count === 0;
  }

  /** Whether words stand on this line and no move has been played yet. */
  get isInPreamble(): boolean {
    return this.prose.isInSentence && this.replay.game.ply === 0;
  }

  /** Whether its moves are only those of a title, such as "Games 1-10" or "The 11-15 opening". */
  get isTitle(): boolean {
    const isJustNumbers = this.count === 1 && this.lastForm === 'bare';
    const isShort = this.replay.game.ply <= QUOTED_MOVES && this.count <= TITLE_MOVES;
    return isShort && (this.prose.isAllTalk || isJustNumbers);
  }

  /** Whether the moves start again from the beginning at this token. */
  restartsAt({ lexeme, breaks }: Token): boolean {
    if (this.isEmpty) return false;
    if (lexeme.kind === 'number') {
      const isOver = this.replay.hasStopped && breaks > 0;
      const hadTurn = this.number === 1 ? this.sinceNumber.moves >= 2 : this.count >= 2;
      return lexeme.value === 1 && lexeme.beforeMove && (hadTurn || isOver || this.isTitle);
    }
    if (lexeme.kind !== 'move' || breaks === 0) return false;
    const wasOneLine = this.firstLine === this.lastLine && this.count > QUOTED_MOVES;
    if (!this.isTitle && (this.number > 0 || (breaks < 2 && !wasOneLine))) return false;
    const squares = this.orient(lexeme);
    return !this.replay.accepts(squares) && new Replay(this.start).accepts(squares);
  }

  /** Whether this token, after a star, goes on with the game and could not open another. */
  continuesAt({ lexeme }: Token, hasStarredMoves: boolean): boolean {
    if (lexeme.kind === 'number') return this.number > 0 && lexeme.value === this.number + 1;
    if (lexeme.kind !== 'move' || this.isEmpty) return false;
    const squares = this.orient(lexeme);
    return (
      this.replay.accepts(squares) && (hasStarredMoves || !new Replay(this.start).accepts(squares))
    );
  }

  newLine(): void {
    this.prose.newLine();
  }

  add({ lexeme, line, at, breaks }: Token): void {
    const { followsNumber } = this;
    this.followsNumber = false;
    switch (lexeme.kind) {
      case 'move':
        this.lastMoveEnd = at + lexeme.text.length;
        return this.addMove(lexeme, line, followsNumber);
      case 'number':
        return this.addNumber(lexeme, line);
      case 'comment':
        return this.addComment(lexeme.text, line);
      case 'word':
        if (breaks === 0) this.stray = null;
        this.sinceNumber.words++;
        return this.prose.word(lexeme.text, at - this.lastMoveEnd <= '!? '.length);
      case 'garbled':
        if (!followsNumber && (this.isEmpty || this.prose.isInSentence)) return;
        this.count++;
        return this.stop('unreadable', line, `“${lexeme.text}” is not a move`);
      case 'stray':
        if (breaks > 0 || this.prose.isInSentence || (this.isEmpty && !followsNumber)) return;
        this.stray ??= { text: lexeme.text, line };
        return;
      case 'chess':
        if (this.number === 0 || this.replay.game.ply > 0) return;
        return this.addChessMove(lexeme.text, line);
      case 'unclosed':
        return this.addUnclosed(lexeme.text, line);
    }
  }

  finish(): Replayed & { comments: Map<number, string> } {
    if (this.stray) this.stop('unreadable', this.stray.line, `“${this.stray.text}” is not a move`);
    const { game, fault } = this.chess ?? this.doubtfulEnding() ?? this.replay.finish();
    const comments = new Map([...this.comments].filter(([ply]) => ply <= game.ply));
    return { game, fault, comments };
  }

  private addMove(move: WrittenMove, line: number, isNumbered: boolean): void {
    if (move.form === 'bare' && this.lastForm !== 'bare') {
      if (this.prose.isInSentence || !couldBeMove(move.squares[0], move.squares[1])) return;
    }
    if (this.isEmpty) {
      this.firstLine = line;
      // Someone who sat on White's side sees the first move start on rank 6.
      const isOpening = samePosition(this.start.position, START_POSITION);
      this.isTurnedRound = isOpening && move.form === 'letters' && move.squares[0] > 20;
    }
    const entry = { text: move.text, squares: this.orient(move), line, number: this.moveNumber() };
    if (!this.replay.hasStopped) this.prose.move(entry, this.replay.game, isNumbered);
    this.replay.play(entry);
    this.stray = null;
    this.count++;
    this.sinceNumber.moves++;
    this.lastForm = move.form;
    this.lastLine = line;
  }

  private orient({ squares, form }: WrittenMove): readonly number[] {
    if (!this.isTurnedRound || form !== 'letters') return squares;
    return squares.map((square) => (isOnBoard(square) ? 33 - square : square));
  }

  private addNumber({ value, beforeMove }: MoveNumber, line: number): void {
    const isNext = value === this.number + 1;
    if (!beforeMove && !isNext) return;
    if (isNext && this.number > 0 && this.sinceNumber.moves === 0 && this.sinceNumber.words > 0) {
      this.stop('unreadable', line, 'what follows its number is not a move');
    }
    this.number = value;
    this.sinceNumber = { moves: 0, words: 0 };
    this.followsNumber = true;
  }

  private addComment(text: string, line: number): void {
    if (this.replay.hasStopped) return;
    this.commentLength += text.length + 1;
    if (this.commentLength > MAX_REMARK_LENGTH) {
      const limit = formatCount(MAX_REMARK_LENGTH);
      return this.stop('too-long', line, `its comments pass ${limit} characters`);
    }
    const { ply } = this.replay.game;
    const earlier = this.comments.get(ply);
    this.comments.set(ply, earlier ? `${earlier} ${text}` : text);
  }

  private addChessMove(text: string, line: number): void {
    const cause = `${text} is a chess move, and this game is American checkers`;
    this.chess ??= { game: this.start, fault: { kind: 'other-game', line, move: null, cause } };
    this.prose.move({ text, squares: [], line, number: this.number }, this.start, true);
    this.count++;
  }

  private addUnclosed(text: string, line: number): void {
    if (this.isEmpty && SEVERAL_MOVES.test(text)) this.count++;
    if (text.length >= MAX_REMARK_LENGTH) {
      const limit = formatCount(MAX_REMARK_LENGTH);
      return this.stop('too-long', line, `a “${text[0]}” is not closed within ${limit} characters`);
    }
    this.stop('unclosed', line, `a “${text[0]}” is never closed`);
  }

  private doubtfulEnding(): Replayed | null {
    const mention = this.isTitle ? null : this.prose.closingMention;
    if (!mention || this.replay.finish().game.ply < mention.before.ply) return null;
    const move = oneLine(mention.entry.text);
    const cause = `${move} stands in a sentence and may not have been played; put remarks in { }`;
    return { game: mention.before, fault: faultAt(mention.entry, 'ambiguous-move', cause) };
  }

  /** The file's own number where it has just given one, as that is what the reader will look for. */
  private moveNumber(): number {
    if (this.number > 0 && this.sinceNumber.moves < 2) return this.number;
    const lead = this.start.position.turn === 'white' ? 1 : 0;
    return ((this.replay.game.ply + lead) >> 1) + 1;
  }

  private stop(kind: Fault['kind'], line: number, cause: string): void {
    this.replay.stop(faultAt({ line, number: this.moveNumber() }, kind, cause));
  }
}
