import type { Game } from '../game/game';
import type { Random } from '../random';
import { deepen } from './deepening';
import { planFor } from './levels';
import { plainEvaluation } from './plain-evaluation';
import { type Outlook, Tree } from './tree';
import type { Level, Searcher, SearchLimits, SearchResult } from './types';

/** What the engine needs of the world around it. */
export interface EngineHost {
  /** Milliseconds on a clock that never goes back. */
  now(): number;
  random: Random;
  /** The inflated bytes of a file in public/data. */
  readData(file: string): Promise<Uint8Array>;
  onFault(message: string): void;
}

export class Engine implements Searcher {
  private readonly tree = new Tree();
  private readonly outlook: Outlook = { evaluation: plainEvaluation, selective: true };

  constructor(private readonly host: EngineHost) {}

  /** Loads whichever data files this game needs and has not loaded yet. Never rejects. */
  async prepare(game: Game): Promise<void> {
    void game;
  }

  analyse(game: Game, limits: SearchLimits): SearchResult {
    return deepen(this.tree, game, { ...limits, outlook: this.outlook }, () => this.host.now());
  }

  choose(game: Game, strength: Level | number): SearchResult {
    const plan = planFor(game, strength, this.outlook, this.host.random);
    return deepen(this.tree, game, plan, () => this.host.now());
  }

  newGame(): void {
    this.tree.forget();
  }
}
