import { type Game, historyOf, movesIn, movesPlayed } from '@/engine/game/game';
import { makeFen } from '@/engine/notation/fen';
import { makeMoveText, parseMoveText } from '@/engine/notation/move-text';
import { pick, seededRandom } from '@/engine/random';
import { fail, ok, type Result } from '@/engine/result';
import type { Move } from '@/engine/rules/moves';
import { START_POSITION } from '@/engine/rules/position';
import { EngineProcess } from './engine-process';
import type { PlayerSpec } from './player-spec';

export interface Player {
  /** Throws if the player cannot start: that is a fault of the setup, not a lost game. */
  newGame(seed: number): Promise<void>;
  /** A legal move, or what went wrong. */
  move(game: Game): Promise<Result<Move, string>>;
  stop(): void;
}

/** Far beyond any honest overrun, even on a busy machine. */
const PATIENCE_MS = 60_000;
const PATIENCE_FACTOR = 10;

export function createPlayer(spec: PlayerSpec): Player {
  return spec.strength === 'random' ? new RandomPlayer() : new ProtocolPlayer(spec);
}

class RandomPlayer implements Player {
  private random = seededRandom(0);

  async newGame(seed: number): Promise<void> {
    this.random = seededRandom(seed);
  }

  async move(game: Game): Promise<Result<Move, string>> {
    return ok(pick(movesIn(game), this.random));
  }

  stop(): void {}
}

class ProtocolPlayer implements Player {
  private engine: EngineProcess | null = null;

  constructor(private readonly spec: PlayerSpec) {}

  async newGame(seed: number): Promise<void> {
    const { command } = this.spec;
    this.engine ??= new EngineProcess(command);
    if (command === null) this.engine.tell(`seed ${seed}`);
    this.engine.tell('newgame');
    // Waiting for any answer keeps loading and clearing out of the first move's time.
    const ready = await this.engine.ask(`moves ${makeFen(START_POSITION)}`, PATIENCE_MS);
    if (!ready.ok) throw new Error(`${command ?? 'the engine'} ${ready.error}`);
  }

  async move(game: Game): Promise<Result<Move, string>> {
    const { strength } = this.spec;
    const patience = PATIENCE_MS + PATIENCE_FACTOR * (Number(strength) || 0);
    const answer = await this.engine!.ask(`go ${strength} ${describe(game)}`, patience);
    const move = answer.ok ? readAnswer(answer.value, game) : answer;
    // After a fault the program's state is unknown, so the next game starts it afresh.
    if (!move.ok) this.stop();
    return move;
  }

  stop(): void {
    this.engine?.stop();
    this.engine = null;
  }
}

/** The position after the last move that cannot be undone, and the moves since: all a draw needs. */
function describe(game: Game): string {
  const since = game.ply - game.quietPlies;
  const moves = movesPlayed(game).slice(since).map(makeMoveText);
  return [makeFen(historyOf(game)[since].position), ...moves].join(' ');
}

function readAnswer(line: string, game: Game): Result<Move, string> {
  const [word, text = ''] = line.trim().split(/\s+/);
  if (word !== 'bestmove') return fail(`answered "${line.slice(0, 80)}"`);
  const move = parseMoveText(text, movesIn(game));
  return move.ok ? move : fail(move.error.message);
}
