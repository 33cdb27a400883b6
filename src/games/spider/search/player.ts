import { Budget } from 'lowrez-patience/toolkit';
import type { Shift } from '../moves.ts';
import { afterShift, LONGEST_PLAN, shiftedColumns, type SpiderPosition, type Variant } from '../position.ts';
import { codesOf, UNSEEN } from './costs.ts';
import { rankPlans } from './lookahead.ts';
import { Planner, unseenCards, type Plan } from './planner.ts';
import { shorten, type Step } from './shorten.ts';
import { findWin } from './solver.ts';

/** How many tables each setting searches, and how many plans it looks into. */
const QUICK = { tables: 1500, plans: 1 };
const STRONG = { tables: 6000, plans: 5 };
/** Tables searched after each card that could be turned. */
const LOOKAHEAD = 100;
/** A plan whose logit is this far below the best is not looked into. */
const MARGIN = 0.4;
/** Nor is any, if the best has a logit past this, either way. */
const DECIDED = 4;
/** The last search before giving up. */
const MOST_TABLES = 20_000;
const MOST_COLUMNS = 300_000;
const WORK_FOR_THE_ENDING = 500_000;
const REMEMBERED = 2 * LONGEST_PLAN;

/** The position with its unseen cards laid in sorted order, so that it holds only what a person could know. */
export function sightOf(position: SpiderPosition): SpiderPosition {
  const unseen = unseenCards(position).sort((first, second) => first - second);
  const columns = position.columns.map((cards, index) => [
    ...unseen.splice(0, position.faceDown[index]),
    ...cards.slice(position.faceDown[index]),
  ]);
  return { ...position, columns, stock: unseen };
}

/** A line as far as its first deal, turned card or finished series. Undefined if that is too far. */
function upToNews(start: SpiderPosition, line: readonly Step[]): Step[] | undefined {
  let position: SpiderPosition = { ...start, recent: [] };
  for (const [index, step] of line.slice(0, LONGEST_PLAN - 1).entries()) {
    if (step) position = afterShift(position, step);
    if (!step || position.recent.length === 0) return line.slice(0, index + 1);
  }
  return undefined;
}

function lineOf(position: SpiderPosition, { shifts, end }: Plan): Step[] | undefined {
  const columns = codesOf(position, () => UNSEEN);
  const steps = shifts.length > 1 ? shorten({ ...position, columns }, shifts) : shifts;
  return upToNews(position, end === 'deal' ? [...steps, undefined] : steps);
}

const isSame = (step: Step, { from, to, count }: Shift): boolean =>
  step?.from === from && step.to === to && step.count === count;

/** Whether to look into both. With deals that gains hardly anything, as there are too many to try them all. */
const areRivals = (best: Plan, other: Plan): boolean =>
  best.end === 'turn' &&
  other.end === 'turn' &&
  other.rating >= best.rating - MARGIN &&
  Math.abs(best.rating) < DECIDED;

/** The lines worth following from a position. */
interface Choice {
  readonly lines: readonly (readonly Step[])[];
  /** The same lines, the best first. It takes long, and is not needed for a line that has been chosen already. */
  readonly ranked: () => readonly (readonly Step[])[];
}

/**
 * Plans as far as the next card turned, deal or series, and keeps to that plan, so that it cannot go round in circles.
 * It finds its plan again from `recent`: it goes back to where those moves began, and plans afresh wherever they left
 * every line that it had thought of.
 */
export class Player {
  private readonly planner: Planner;
  /** Only saves time: a choice is a function of its position. */
  private readonly choices = new Map<string, Choice>();
  /** The choice that the planner last searched for. */
  private latest: Choice | undefined;

  constructor(variant: Variant, weights: Float32Array) {
    this.planner = new Planner(variant, weights, MOST_TABLES, MOST_COLUMNS);
  }

  /** The rest of the plan. Empty if no move leads anywhere. */
  plan(sight: SpiderPosition, strong: boolean): readonly Step[] {
    let columns = sight.recent.reduceRight(
      (later, { from, to, count }) => shiftedColumns(later, { from: to, to: from, count }),
      sight.columns,
    );
    let start = { ...sight, columns };
    let lines = this.choiceAt(start, strong).lines;
    let followed = 0;
    for (const shift of sight.recent) {
      columns = shiftedColumns(columns, shift);
      lines = lines.filter((line) => isSame(line[followed], shift));
      followed++;
      if (lines.length > 0) continue;
      start = { ...sight, columns };
      lines = this.choiceAt(start, strong).lines;
      followed = 0;
    }
    const best =
      lines.length > 1
        ? this.choiceAt(start, strong)
            .ranked()
            .find((line) => lines.includes(line))
        : lines[0];
    return best?.slice(followed) ?? [];
  }

  private choiceAt(position: SpiderPosition, strong: boolean): Choice {
    const key = JSON.stringify([strong, position.columns, position.faceDown, position.stock]);
    const choice = this.choices.get(key) ?? this.choose(position, strong);
    this.choices.delete(key);
    this.choices.set(key, choice);
    const [oldest] = this.choices.keys();
    if (this.choices.size > REMEMBERED) this.choices.delete(oldest);
    return choice;
  }

  /** Once every card has been seen, the solver may look. */
  private winningLine(position: SpiderPosition): Step[] | undefined {
    if (unseenCards(position).length > 0) return undefined;
    return upToNews(position, findWin(position, new Budget({ work: WORK_FOR_THE_ENDING })).line);
  }

  private choose(position: SpiderPosition, strong: boolean): Choice {
    const winning = this.winningLine(position);
    if (winning) return { lines: [winning], ranked: () => [winning] };
    const { tables, plans: count } = strong ? STRONG : QUICK;
    const search = (): Plan[] => this.planner.plans(this.planner.start(position), tables, count);
    let plans = search();
    const usable = plans.flatMap((plan, place) => {
      const line = lineOf(position, plan);
      return line ? [{ plan, place, line }] : [];
    });
    const rivals = usable.filter(({ plan }, index) => index === 0 || areRivals(usable[0].plan, plan));
    let ranked: Step[][] | undefined;
    const rank = (): Step[][] => {
      // A later search has numbered the columns afresh, which makes these plans void.
      if (this.latest !== choice) plans = search();
      this.latest = choice;
      const lines = new Map(rivals.map(({ place, line }) => [plans[place], line]));
      return rankPlans(this.planner, [...lines.keys()], LOOKAHEAD).map((plan) => lines.get(plan)!);
    };
    const choice: Choice = { lines: rivals.map(({ line }) => line), ranked: () => (ranked ??= rank()) };
    return (this.latest = choice);
  }
}
