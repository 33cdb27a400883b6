import { checkDealNumber, type Deal } from './deal.ts';
import { completeOptions, type Options } from './options.ts';
import { refuse, Refusal, statusOf, type Move, type GameRules, type Status } from './rules.ts';

/** Takes back the last move that still stands. */
export const UNDO: Move = 'undo';
/** Gives the game up, which is also how Pyramid's forfeit is written. It is never listed as legal. */
export const RESIGN: Move = 'resign';

/** Played for the player when a game's time limit runs out. It is never listed as legal. */
export const TIMEOUT: Move = 'timeout';

interface Step<Position> {
  readonly move: Move;
  readonly position: Position;
}

/** One game in progress: a deal, and the moves made on it. */
export class GameTable<Position = unknown> {
  /** A value for every option that the game has. */
  readonly options: Options;
  private readonly start: Position;
  private readonly entries: Move[] = [];
  private readonly steps: Step<Position>[] = [];
  private readonly undone: Move[] = [];
  private penalty = 0;
  /** Where in the log a move that showed something new was first taken back. */
  private peekedAt?: number;

  /** Throws if one of `moves` is refused, or if the game has no such option. */
  constructor(
    readonly rules: GameRules<Position>,
    readonly deal: Deal,
    moves: readonly Move[] = [],
    options?: Options,
  ) {
    if (typeof deal === 'number') checkDealNumber(deal);
    this.options = completeOptions(rules, options);
    this.start = rules.setUp(deal, this.options);
    this.playAll(moves);
  }

  get position(): Position {
    return this.steps.at(-1)?.position ?? this.start;
  }

  /** Everything that was done, `undo` included: the moves of the record. It only ever grows. */
  get log(): readonly Move[] {
    return this.entries;
  }

  /** The moves that still stand. */
  get line(): Move[] {
    return this.steps.map((step) => step.move);
  }

  get status(): Status {
    return this.resigned ? 'lost' : statusOf(this.rules, this.position);
  }

  get resigned(): boolean {
    return this.steps.at(-1)?.move === RESIGN;
  }

  get score(): number {
    return this.rules.score(this.position) + this.penalty;
  }

  get canUndo(): boolean {
    return this.steps.length > 0 && this.rules.allowsUndo !== false;
  }

  /** True once a move that showed something new has been taken back, and not at once played again. */
  get hasPeeked(): boolean {
    return this.peekedAt !== undefined;
  }

  /** The move that redo would play. */
  get nextRedo(): Move | undefined {
    return this.undone.at(-1);
  }

  /** Whether any of the last `count` moves that stand showed the player something new. */
  hasRevealed(count: number = this.steps.length): boolean {
    const { rules, steps } = this;
    if (!rules.hidesInformation) return false;
    for (let index = Math.max(0, steps.length - count); index < steps.length; index++) {
      const { move, position } = steps[index];
      const before = index > 0 ? steps[index - 1].position : this.start;
      if (!rules.reveals || (move !== RESIGN && rules.reveals(before, position))) return true;
    }
    return false;
  }

  /** Sorted, and empty once the game is over. */
  legalMoves(): Move[] {
    return this.status === 'playing' ? this.rules.legalMoves(this.position).sort() : [];
  }

  /** The usual spelling of a typed move, or undefined if this game has no such move. */
  readMove(text: string): Move | undefined {
    const { rules } = this;
    const word = text.toLowerCase();
    if (word === UNDO || word === RESIGN) return word;
    return rules.readMove ? rules.readMove(text) : word;
  }

  /** A new table on the same deal and options, with these moves made. */
  after(moves: readonly Move[]): GameTable<Position> {
    return new GameTable(this.setUpRules, this.deal, moves, this.options);
  }

  /** Plays a move, `undo` or `resign`, or says why not and changes nothing. */
  play(text: string): Refusal | undefined {
    const move = this.readMove(text);
    if (move === undefined) return refuse('This game has no such move.');
    const refusal = move === UNDO ? this.takeBack() : this.advance(move);
    if (!refusal) this.entries.push(move);
    return refusal;
  }

  protected get setUpRules(): GameRules<Position> {
    return this.rules;
  }

  protected playAll(moves: readonly Move[]): void {
    for (const move of moves) {
      const refusal = this.play(move);
      if (refusal) throw new RangeError(`${move} is illegal. ${refusal.reason.en}`);
    }
  }

  private advance(move: Move): Refusal | undefined {
    const over = this.resigned || this.rules.isWon(this.position) || (move === RESIGN && this.status === 'lost');
    if (over) return refuse('The game is over.');
    const position = move === RESIGN ? this.position : this.rules.play(this.position, move);
    if (position instanceof Refusal) return position;
    this.steps.push({ move, position });
    if (this.undone.pop() !== move) this.undone.length = 0;
    else if (this.peekedAt === this.entries.length - 1) this.peekedAt = undefined;
    return undefined;
  }

  private takeBack(): Refusal | undefined {
    if (this.rules.allowsUndo === false) return refuse('This game has no undo.');
    if (this.hasRevealed(1)) this.peekedAt ??= this.entries.length;
    const step = this.steps.pop();
    if (!step) return refuse('There is no move to undo.');
    this.undone.push(step.move);
    if (step.move !== RESIGN) this.penalty += this.rules.undoPenalty?.(step.move) ?? 0;
    return undefined;
  }
}
