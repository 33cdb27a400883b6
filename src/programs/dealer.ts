import type { Cancel } from '../../emu/clock.ts';
import type { Random } from '../../emu/random.ts';
import type { LoadedGame } from '../collection/collection.ts';
import type { Game } from '../collection/game.ts';
import { shippedDeals, unpackDeals } from '../table/daily.ts';
import type { DealChoice } from '../table/deal-kinds.ts';
import { LAST_DEAL } from '../table/deal.ts';
import { dealsOfGrade, type Grade } from '../table/grades.ts';
import { completeOptions, optionsText, type Options } from '../table/options.ts';
import type { Settings } from './files.ts';
import type { SolverRequests } from './solver-requests.ts';

/** The kind of deal that the player gets for the kind that they asked for. */
export function kindOnOffer(game: LoadedGame, wanted: DealChoice, options?: Options): DealChoice {
  if (!game.fairDeals) return game.winnableDeals && wanted !== 'any' ? 'winnable' : 'any';
  const canBeFair = game.canBeFair?.(completeOptions(game.rules, options)) ?? true;
  return canBeFair || wanted !== 'fair' ? wanted : 'any';
}

/** The grade that the player's new deals have. Only shipped deals are graded, and they have the default options. */
export const gradeOnOffer = (game: Game, { deals, grade }: Settings, options?: Options): Grade | undefined =>
  game.grades && deals !== 'any' && grade !== 'any' && optionsText(game.rules, options) === '' ? grade : undefined;

/** Gives the next deal at once where it can. An engine looks for the one after it while the player plays. */
export class Dealer {
  private readonly found = new Map<string, number>();
  private readonly sought = new Set<string>();

  constructor(
    private readonly random: Random,
    private readonly solverRequests: SolverRequests,
  ) {}

  /** A deal under the default options, for which one is always ready. */
  next(game: LoadedGame, wanted: DealChoice): number {
    const anyDeal = this.anyDeal();
    const kind = kindOnOffer(game, wanted);
    const packed = shippedDeals(game);
    if (kind === 'any' || !packed) return anyDeal;
    // A fair deal is winnable too. A shipped one is drawn even if it is not needed, to keep runs repeatable.
    const shipped = this.random.pick(unpackDeals(packed));
    return this.takeFound(game, kind, undefined, anyDeal) ?? shipped;
  }

  /**
   * A deal under any options. `done` is called at once if one is ready, and gets undefined if the search fails.
   * `grade` comes from `gradeOnOffer`.
   */
  find(
    game: LoadedGame,
    wanted: DealChoice,
    options: Options,
    done: (deal?: number) => void,
    grade?: Grade,
  ): Cancel | undefined {
    const graded = grade ? dealsOfGrade(game, grade) : [];
    if (graded.length > 0) {
      done(this.random.pick(graded));
      return undefined;
    }
    const kind = kindOnOffer(game, wanted, options);
    const isUsual = kind === 'any' || optionsText(game.rules, options) === '';
    const ready = isUsual ? this.next(game, kind) : this.takeFound(game, kind, options, this.anyDeal());
    if (ready || kind === 'any') {
      done(ready);
      return undefined;
    }
    const request = { game: game.rules.id, kind, from: this.anyDeal(), options };
    return this.solverRequests.ask('findNow', request, (found) => done(found?.deal));
  }

  private anyDeal(): number {
    return 1 + this.random.below(LAST_DEAL);
  }

  private takeFound(
    { rules }: LoadedGame,
    kind: Exclude<DealChoice, 'any'>,
    options: Options | undefined,
    from: number,
  ): number | undefined {
    const key = `${rules.id} ${kind} ${optionsText(rules, options)}`;
    const deal = this.found.get(key);
    this.found.delete(key);
    if (!this.sought.has(key)) {
      this.sought.add(key);
      this.solverRequests.inBackground('find', { game: rules.id, kind, from, options }, (answer) => {
        this.sought.delete(key);
        if (answer?.deal) this.found.set(key, answer.deal);
      });
    }
    return deal;
  }
}
