/** Choosing without peeking: try each option against many possible orders of the unseen cards. */
import { Random } from '../../../../emu/random.ts';
import type { Card } from '../../../cards/card.ts';
import { Budget } from '../../../search/budget.ts';

/** A position as a person knows it: which cards the stock holds, but not their order. */
export const withStockSorted = <Position extends { readonly stock: readonly Card[] }>(
  position: Position,
): Position => ({
  ...position,
  stock: position.stock.toSorted((first, second) => first - second),
});

export interface Effort {
  /** For the whole choice. */
  readonly work: number;
  /** For one option against one order. */
  readonly workPerTrial: number;
  readonly orders: number;
  /** By how many standard deviations an option must beat the favourite to replace it. */
  readonly margin: number;
  /** And how many orders it must win that the favourite loses, for each that goes the other way. */
  readonly odds: number;
}

/** Whether an option wins when the stock lies in this order. */
export type Trial<Option> = (option: Option, stock: readonly Card[], budget: Budget) => boolean;

const WORK_TO_START_TRIAL = 2;
/** A rival that trails by this many standard deviations gets no more trials. */
const HOPELESS_MARGIN = 1.5;

class Rival<Option> {
  private gains = 0;
  private losses = 0;

  constructor(readonly option: Option) {}

  record(wins: boolean, favouriteWins: boolean): void {
    if (wins && !favouriteWins) this.gains++;
    if (!wins && favouriteWins) this.losses++;
  }

  get lead(): number {
    return this.gains - this.losses;
  }

  leadsBy(margin: number, odds: number): boolean {
    return this.lead > 0 && this.gains >= odds * this.losses && this.differsBy(margin);
  }

  trailsBy(margin: number): boolean {
    return this.lead < 0 && this.differsBy(margin);
  }

  private differsBy(margin: number): boolean {
    return this.lead * this.lead >= margin * margin * (this.gains + this.losses);
  }
}

/**
 * The option that wins most often. The first is the favourite, and stays so until another clearly beats it.
 * Each effort is one round, so a player with a further round departs from one without only for good cause.
 */
export function chooseBySampling<Option>(
  options: readonly Option[],
  unseen: readonly Card[],
  rounds: readonly Effort[],
  trial: Trial<Option>,
): Option {
  const random = new Random(unseen.length);
  const stock = [...unseen];
  let favourite = options[0];
  for (const { work, workPerTrial, orders, margin, odds } of rounds) {
    let rivals = options.filter((option) => option !== favourite).map((option) => new Rival(option));
    let spent = 0;
    const wins = (option: Option): boolean => {
      const budget = new Budget({ work: workPerTrial });
      const won = trial(option, stock, budget);
      spent += budget.spent + WORK_TO_START_TRIAL;
      return won;
    };
    for (let order = 0; order < orders && spent < work && rivals.length > 0; order++) {
      random.shuffle(stock);
      const favouriteWins = wins(favourite);
      for (const rival of rivals) rival.record(wins(rival.option), favouriteWins);
      rivals = rivals.filter((rival) => !rival.trailsBy(HOPELESS_MARGIN));
    }
    const leaders = rivals
      .filter((rival) => rival.leadsBy(margin, odds))
      .sort((first, second) => second.lead - first.lead);
    if (leaders.length > 0) favourite = leaders[0].option;
  }
  return favourite;
}
