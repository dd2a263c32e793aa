/* The data files. Each is read once, when a game first needs it, and Otis plays on without it. */
import { type Book, BOOK_FILE, openBook } from '../book/book';
import { ENDGAME_FILES, type EndgameTables, parseEndgameTables } from '../endgame/tables';
import { ok, type Result } from '../result';
import type { JumpRule } from '../rules/moves';
import { Core, CORE_FILE, NETWORK_FILE } from './core';
import { type Evaluation, plainEvaluation } from './plain-evaluation';
import { PlainTree } from './plain-tree';
import type { Tree } from './tree';

export interface DataSource {
  /** The inflated bytes of a file in public/data. */
  readData(file: string): Promise<Uint8Array>;
  /** The WebAssembly of the search. By default the package's, or in Node a fresh compilation. */
  readCore?(): Promise<Uint8Array>;
  onFault(message: string): void;
}

type Parsed<Value> = Result<Value, { readonly message: string }>;

export class Knowledge {
  tree: Tree = new PlainTree();
  evaluation: Evaluation = plainEvaluation;
  book: Book | null = null;
  private tables: EndgameTables | null = null;
  private searchLoading?: Promise<unknown>;
  private bookLoading?: Promise<unknown>;
  private tablesLoading?: Promise<unknown>;

  constructor(
    private readonly source: DataSource,
    private readonly transpositionBytes: number,
  ) {}

  async prepare(rule: JumpRule): Promise<void> {
    await Promise.all([this.prepareOpening(rule), this.prepareEndings(rule)]);
  }

  /** All but the tables, which are most of the data. */
  async prepareOpening(rule: JumpRule): Promise<void> {
    this.searchLoading ??= this.loadSearch();
    if (rule === 'compulsory') {
      await (this.bookLoading ??= this.load([BOOK_FILE], openBook).then(
        (book) => (this.book = book),
      ));
    }
    await this.searchLoading;
  }

  async prepareEndings(rule: JumpRule): Promise<void> {
    if (rule !== 'compulsory') return;
    await (this.tablesLoading ??= this.load(ENDGAME_FILES, parseEndgameTables).then(
      (tables) => (this.tables = tables),
    ));
  }

  tablesFor(rule: JumpRule): EndgameTables | null {
    return rule === 'compulsory' ? this.tables : null;
  }

  private async loadSearch(): Promise<void> {
    const core = await this.load(
      [CORE_FILE],
      async (code) => ok(await Core.load(code, this.transpositionBytes)),
      async () => this.source.readCore?.() ?? (await import('#core-code')).readCore(),
    );
    if (!core) return;
    this.tree = core;
    const network = await this.load([NETWORK_FILE], (weights) => core.loadNetwork(weights));
    this.evaluation = network ?? plainEvaluation;
  }

  private async load<Value>(
    files: readonly string[],
    parse: (...contents: Uint8Array[]) => Parsed<Value> | Promise<Parsed<Value>>,
    read = (file: string) => this.source.readData(file),
  ): Promise<Value | null> {
    let cause: string;
    try {
      const parsed = await parse(...(await Promise.all(files.map(read))));
      if (parsed.ok) return parsed.value;
      cause = parsed.error.message;
    } catch (error) {
      cause = error instanceof Error ? error.message : String(error);
    }
    this.source.onFault(`Playing without ${files.join(' and ')}: ${cause}`);
    return null;
  }
}
