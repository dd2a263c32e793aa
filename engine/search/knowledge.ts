/* The data files. Each is read once, when a game first needs it, and Otis plays on without it. */
import { type Book, BOOK_FILE, parseBook } from '../book/book';
import { ENDGAME_FILES, type EndgameTables, parseEndgameTables } from '../endgame/tables';
import type { Result } from '../result';
import type { JumpRule } from '../rules/moves';
import { KERNEL_FILE, loadNetwork, NETWORK_FILE } from './network/network';
import { type Evaluation, plainEvaluation } from './plain-evaluation';

export interface DataSource {
  /** The inflated bytes of a file in public/data. */
  readData(file: string): Promise<Uint8Array>;
  onFault(message: string): void;
}

type Parsed<Value> = Result<Value, { readonly message: string }>;

export class Knowledge {
  evaluation: Evaluation = plainEvaluation;
  book: Book | null = null;
  private tables: EndgameTables | null = null;
  private forAnyRule?: Promise<unknown>;
  private forCompulsoryJumps?: Promise<unknown>;

  constructor(private readonly source: DataSource) {}

  async prepare(rule: JumpRule): Promise<void> {
    this.forAnyRule ??= this.load([NETWORK_FILE, KERNEL_FILE], loadNetwork).then((network) => {
      this.evaluation = network ?? plainEvaluation;
    });
    if (rule === 'compulsory') {
      await (this.forCompulsoryJumps ??= Promise.all([
        this.load(ENDGAME_FILES, parseEndgameTables).then((tables) => (this.tables = tables)),
        this.load([BOOK_FILE], parseBook).then((book) => (this.book = book)),
      ]));
    }
    await this.forAnyRule;
  }

  tablesFor(rule: JumpRule): EndgameTables | null {
    return rule === 'compulsory' ? this.tables : null;
  }

  private async load<Value>(
    files: readonly string[],
    parse: (...contents: Uint8Array[]) => Parsed<Value> | Promise<Parsed<Value>>,
  ): Promise<Value | null> {
    let cause: string;
    try {
      const parsed = await parse(
        ...(await Promise.all(files.map((file) => this.source.readData(file)))),
      );
      if (parsed.ok) return parsed.value;
      cause = parsed.error.message;
    } catch (error) {
      cause = error instanceof Error ? error.message : String(error);
    }
    this.source.onFault(`Playing without ${files.join(' and ')}: ${cause}`);
    return null;
  }
}
