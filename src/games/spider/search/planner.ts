import type { Card } from 'lowrez-patience/cards';
import type { Shift } from '../moves.ts';
import { COLUMNS, dealsLeft, SERIES, type SpiderPosition, type Variant } from '../position.ts';
import { Columns } from './columns.ts';
import { codesOf, PLAYER_COSTS, UNSEEN } from './costs.ts';
import { Explorer } from './explorer.ts';
import { Network } from './network.ts';
import { outlookOf, type Outlook } from './outlook.ts';

/** The rating of a win. */
const WON = 30;
/** Taken from a rating for each move, so that the shorter of two like plans is chosen. */
const HASTE = 0.002;
const MOST_ALIKE = 2;
const COST_PER_LOGIT = 200;
/** What the prior takes a turned card to be worth. */
const TURN_PRIOR = 150;

/** A table as the player sees it. */
export interface State {
  readonly table: Int32Array;
  readonly series: number;
  readonly outlook: Outlook;
}

/** Moves up to the next card turned, the next deal or the win. With none of those in reach, up to a finished series. */
export interface Plan extends State {
  readonly end: 'turn' | 'deal' | 'win' | 'series';
  readonly shifts: readonly Shift[];
  /** The logit of the chance of winning. */
  readonly rating: number;
}

/** Where the cards come from when a plan is carried out in the mind. */
export interface Draw {
  turn(): Card;
  deal(): Card;
}

export const unseenCards = ({ columns, faceDown, stock }: SpiderPosition): Card[] => [
  ...columns.flatMap((cards, index) => cards.slice(0, faceDown[index])),
  ...stock,
];

interface Found {
  readonly table: number;
  /** The column whose card turns, or -1 for a deal. */
  readonly turning: number;
  readonly empties: number;
  readonly rating: number;
}

/** Adds to a list of the best. Plans that turn the same card with as many columns empty are alike, so few are kept. */
function keep(best: Found[], count: number, found: Found): void {
  const place = best.findIndex(({ rating }) => rating < found.rating);
  best.splice(place < 0 ? best.length : place, 0, found);
  const alike = best.filter(({ turning, empties }) => turning === found.turning && empties === found.empties);
  if (alike.length > MOST_ALIKE) best.splice(best.indexOf(alike[MOST_ALIKE]), 1);
  if (best.length > count) best.pop();
}

/** Finds and rates plans. It is never told a face-down card. */
export class Planner {
  readonly columns: Columns;
  /** Added to a rating for each unit of untidiness. It steers a network that has learnt nothing yet. */
  prior = 0;
  private readonly explorer: Explorer;
  private readonly network: Network;

  constructor(variant: Variant, weights: Float32Array, mostTables: number, mostColumns: number) {
    this.columns = new Columns(variant, PLAYER_COSTS, mostColumns);
    this.explorer = new Explorer(this.columns, mostTables);
    this.network = new Network(this.columns, weights);
  }

  /** False once so many columns have been numbered that a search might be cut short. */
  get hasRoom(): boolean {
    return this.columns.size < 0.8 * this.columns.capacity;
  }

  /** Earlier states and plans become void. */
  start(position: SpiderPosition): State {
    this.columns.clear();
    this.network.forget();
    const table = Int32Array.from(
      codesOf(position, () => UNSEEN),
      (codes) => this.columns.of(codes),
    );
    const unseen = new Uint8Array(52);
    for (const card of unseenCards(position)) unseen[card]++;
    return { table, series: position.series.length, outlook: outlookOf(dealsLeft(position), unseen) };
  }

  /** The best `count` plans among the first `limit` tables, best first. A search that finds none is widened. */
  plans(state: State, limit: number, count: number, widest = this.explorer.capacity): Plan[] {
    const { explorer } = this;
    const { outlook } = state;
    const best: Found[] = [];
    let afterSeries = 0;
    let firstGuide = 0;
    explorer.reset(limit, outlook.dealsLeft > 0, false);
    for (let table = explorer.addStart(state.table, 0, state.series); table >= 0; table = explorer.next()) {
      const series = explorer.series[table];
      if (series === SERIES) return [this.planTo(state, table, 'win', WON)];
      const turning = explorer.turning(table);
      this.network.look(explorer.tables, table * COLUMNS, outlook);
      if (turning < 0) {
        const guide = this.guideAt(table, outlook);
        if (table === 0) firstGuide = guide;
        explorer.correction = Math.round(guide - firstGuide);
        if (series > state.series && (afterSeries === 0 || explorer.cost[table] < explorer.cost[afterSeries]))
          afterSeries = table;
        if (!explorer.canDeal(table, outlook.dealsLeft)) continue;
      }
      const rating =
        this.network.rate(series, turning >= 0, outlook) +
        this.prior * (explorer.cost[table] - (turning >= 0 ? TURN_PRIOR : 0)) -
        HASTE * explorer.depth[table];
      if (best.length < count || rating > best[count - 1].rating) {
        keep(best, count, { table, turning, empties: explorer.empties[table], rating });
      }
    }
    if (best.length > 0)
      return best.map(({ table, turning, rating }) => this.planTo(state, table, turning < 0 ? 'deal' : 'turn', rating));
    if (explorer.size === limit && limit < widest) return this.plans(state, Math.min(widest, 5 * limit), count, widest);
    return afterSeries > 0 ? [this.planTo(state, afterSeries, 'series', 0)] : [];
  }

  /** How far the network's opinion of a table is from its cost, so that the search goes where the network would. */
  private guideAt(table: number, outlook: Outlook): number {
    const { series, cost, empties } = this.explorer;
    if (this.prior !== 0) return 0;
    const rating = this.network.rate(series[table], true, outlook);
    return -COST_PER_LOGIT * rating - cost[table] + PLAYER_COSTS.emptyColumn * empties[table];
  }

  /** The state once a plan's cards have been turned or dealt. */
  after({ table, series, outlook, end }: Plan, draw: Draw): State {
    const { columns } = this;
    const unseen = outlook.unseen.slice();
    const shown = (column: number, card: Card): number => {
      unseen[card]--;
      return columns.add(column, card);
    };
    let finished = series;
    const next = table.map((before) => {
      let column = end === 'deal' ? shown(before, draw.deal()) : before;
      if (columns.endsInSeries(column)) finished++;
      column = columns.settled(column);
      return columns.top[column] === UNSEEN ? shown(columns.rest[column], draw.turn()) : column;
    });
    return { table: next, series: finished, outlook: outlookOf(outlook.dealsLeft - (end === 'deal' ? 1 : 0), unseen) };
  }

  private planTo({ outlook }: State, table: number, end: Plan['end'], rating: number): Plan {
    const { explorer } = this;
    const { shifts } = explorer.pathTo(table);
    return { table: explorer.tableAt(table), series: explorer.series[table], outlook, end, rating, shifts };
  }
}

/** Turns cards from the front of a list and deals them from its back, so that rival plans meet the same luck. */
export function drawFrom(cards: readonly Card[]): Draw {
  let [front, back] = [0, cards.length];
  return { turn: () => cards[front++], deal: () => cards[--back] };
}
