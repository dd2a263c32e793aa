import { type Lexeme, matchAt, oneLine, type Scan, skipTo } from './lexeme';
import { BracketScanner } from './scan-brackets';
import { scanMove } from './scan-move';
import { scanBareFen, scanTag } from './scan-tag';

/** A place in the text from which reading can start again. */
export interface Place {
  readonly at: number;
  readonly line: number;
}

export interface Token extends Place {
  readonly lexeme: Lexeme;
  /** Line ends since the last token that was not skipped: 2 or more is a new paragraph. */
  readonly breaks: number;
}

/** Words that people put round their moves without turning the line into prose. */
const FILLER =
  /^(?:.|black|white|red|chocolate|shortbread|then|and|moves?|plays?|king|fen|br|nbsp)$/iu;

const SPACE = /\s{1,1000}/y;
const WORD = /[\p{L}\p{M}]{1,100}/uy;
const GLYPH = /\$\d{1,4}/y;
const CHESS_MOVE = /[NBRQ][a-h]?x?[a-h][1-8](?![-x\w])|O-O/y;
/** Stuck to a move a star means "the only move"; before one it is a bullet. */
const FINAL_STAR = /(?<![\w!?*])(?!(?<=(?:^|\n) {0,8})\* {1,4}\w{1,2}[^.\d])\*(?![\w*])/y;
/** A list of moves copied out of a program: `["11-15", "23-19"]`. */
const LIST_OPENER = /(?<=^\s{0,8})\[(?=\s{0,8}["']?\w\w?[-x]\w)/y;
const LINE_COMMENT = /(?<!\S)%|(?<=^|\n)(?:;|#(?!\d))|(?<!\S)\/\//y;
const SEMICOLON_WORD = /; {0,4}(\p{L}{2,40})(?!\d)/uy;

/** Cuts PDN text into tokens. It knows nothing of the position: the legal moves decide later. */
export class Lexer {
  private readonly brackets: BracketScanner;
  private at = 0;
  private line = 1;
  private breaks = 0;
  private lineEnd = 0;

  constructor(
    private readonly text: string,
    start: Place,
  ) {
    this.brackets = new BracketScanner(text);
    this.seek(start);
  }

  seek({ at, line }: Place): void {
    // Finding the line's end again would cost a pass over one huge line for each game on it.
    if (line !== this.line || this.lineEnd <= at) this.lineEnd = this.findLineEnd(at);
    this.at = at;
    this.line = line;
    this.breaks = 1;
  }

  /** The next token, skipped ones too, so that no call takes long. Null at the end. */
  next(): Token | null {
    const { at, line, breaks } = this;
    if (at >= this.text.length) return null;
    const { lexeme, end } = this.scan(at);
    while (this.lineEnd < end) {
      this.line++;
      this.lineEnd = this.findLineEnd(this.lineEnd + 1);
    }
    this.at = end;
    this.breaks = lexeme.kind === 'skip' ? breaks + this.line - line : 0;
    return { lexeme, at, line, breaks };
  }

  private findLineEnd(from: number): number {
    const end = this.text.indexOf('\n', from);
    return end < 0 ? this.text.length : end;
  }

  private scan(at: number): Scan {
    const { text } = this;
    const character = text[at];
    if (character <= ' ') return skipTo(at + (matchAt(SPACE, text, at)?.[0].length ?? 1));
    if ((character >= '0' && character <= '9') || character === '½') {
      return scanMove(text, at) ?? skipTo(at + 1);
    }
    switch (character) {
      case '[':
        if (matchAt(LIST_OPENER, text, at)) return skipTo(at + 1);
        return scanTag(text, at) ?? this.brackets.scan(at);
      case '{':
      case '(':
        return this.brackets.scan(at);
      case '*':
        if (!matchAt(FINAL_STAR, text, at)) return skipTo(at + 1);
        return { lexeme: { kind: 'result', result: '*' }, end: at + 1 };
      case '$':
        return skipTo(at + (matchAt(GLYPH, text, at)?.[0].length ?? 1));
      case '%':
      case '#':
      case '/':
      case ';':
        return this.scanLineComment(at) ?? skipTo(at + 1);
      default:
        return this.scanLetters(at) ?? skipTo(at + 1);
    }
  }

  /** A semicolon also parts moves, so within a line only ` ; words` is a comment. */
  private scanLineComment(at: number): Scan | null {
    const { text, lineEnd } = this;
    if (matchAt(LINE_COMMENT, text, at)) return skipTo(lineEnd);
    const word = matchAt(SEMICOLON_WORD, text, at)?.[1];
    if (!word || FILLER.test(word) || /\S/.test(text[at - 1])) return null;
    return {
      lexeme: { kind: 'comment', text: oneLine(text.slice(at + 1, lineEnd)) },
      end: lineEnd,
    };
  }

  private scanLetters(at: number): Scan | null {
    const { text } = this;
    const word = matchAt(WORD, text, at)?.[0];
    if (!word) return null;
    const chess = matchAt(CHESS_MOVE, text, at)?.[0];
    if (chess) return { lexeme: { kind: 'chess', text: chess }, end: at + chess.length };
    const notation = word.length === 1 && (scanBareFen(text, at) ?? scanMove(text, at));
    if (notation) return notation;
    const end = at + word.length;
    return FILLER.test(word) ? skipTo(end) : { lexeme: { kind: 'word', text: word }, end };
  }
}
