import * as v from 'valibot';
import { CLOCK } from '../../table/saves.ts';
import { COUNT } from '../../table/storage/format.ts';
import type { FileStore, StoredFile } from '../../table/storage/file-store.ts';

const VISIT = v.object({
  id: v.string(),
  game: v.string(),
  /** Empty for a program. */
  record: v.string(),
  /** In coins: 0 in free play. */
  paid: COUNT,
  practice: v.boolean(),
  seconds: COUNT,
  /** How often it has been brought back after a fault, with no input between. */
  rescues: COUNT,
  /** The counters have been reset since it was paid for. */
  paidEarlier: v.optional(v.boolean()),
  /** The letters so far, once the game has reached the initials. */
  initials: v.optional(v.string()),
  /** In a timed game. */
  clock: v.optional(CLOCK),
  /** How many runs of a program the visitor has played in. A program cannot be saved, so a restart begins a new run. */
  runs: v.optional(COUNT),
  /** Set once a program has finished. */
  result: v.optional(v.object({ score: COUNT, won: v.boolean() })),
});

const GAME_COUNTERS = v.object({ plays: COUNT, wins: COUNT, walkaways: COUNT, seconds: COUNT });

/** Coins carried + coins in = coins spent + coins left + coins cleared. */
const ACCOUNTS = v.object({
  /** Counted as coins in before the last reset, and not spent by then. */
  coinsCarried: v.optional(COUNT, 0),
  coinsIn: COUNT,
  coinsSpent: COUNT,
  coinsLeft: COUNT,
  coinsCleared: COUNT,
  creditsUsed: COUNT,
  refunds: COUNT,
  games: v.record(v.string(), GAME_COUNTERS),
  visit: v.optional(VISIT),
});

export type Visit = v.InferOutput<typeof VISIT>;
export type GameCounters = v.InferOutput<typeof GAME_COUNTERS>;
export type AccountsState = v.InferOutput<typeof ACCOUNTS>;

const NO_ACCOUNTS = {
  coinsCarried: 0,
  coinsIn: 0,
  coinsSpent: 0,
  coinsLeft: 0,
  coinsCleared: 0,
  creditsUsed: 0,
  refunds: 0,
  games: {},
};
const NO_PLAYS: GameCounters = { plays: 0, wins: 0, walkaways: 0, seconds: 0 };

/** The coins and the game in progress are in one file, so that a crash cannot store one without the other. */
export const ACCOUNTS_FILE: StoredFile<AccountsState> = {
  name: 'BOOKS.INF',
  format: { version: 3, schema: ACCOUNTS, empty: NO_ACCOUNTS },
};

export const countersOf = ({ games }: AccountsState, game: string): GameCounters => games[game] ?? NO_PLAYS;

/** Coins, counters and the game in progress. Money is kept in coins, so a change of price neither makes nor loses any. */
export class Accounts {
  constructor(
    private readonly fileStore: FileStore,
    /** In coins: 0 in free play. */
    private readonly price: () => number,
  ) {}

  get state(): AccountsState {
    return this.fileStore.read(ACCOUNTS_FILE);
  }

  get canPlay(): boolean {
    return this.state.coinsLeft >= this.price();
  }

  takeCoin(): void {
    this.change(({ coinsIn, coinsLeft }) => ({ coinsIn: coinsIn + 1, coinsLeft: coinsLeft + 1 }));
  }

  /** Counts a coin dropped during the input test. It is in the cash box, but gives no credit. */
  takeTestCoin(): void {
    this.change(({ coinsIn, coinsCleared }) => ({ coinsIn: coinsIn + 1, coinsCleared: coinsCleared + 1 }));
  }

  /** Takes back presses of a coin key that have turned out to be digits of the PIN. */
  uncount(coins: number): void {
    if (coins === 0) return;
    this.change(({ coinsIn, coinsLeft }) => {
      const taken = Math.min(coins, coinsIn, coinsLeft);
      return { coinsIn: coinsIn - taken, coinsLeft: coinsLeft - taken };
    });
  }

  /** Spends a credit on a game, if there is one to spend. */
  begin(game: Pick<Visit, 'id' | 'game' | 'record'> & Partial<Pick<Visit, 'practice'>>): void {
    const paid = this.price();
    this.change(({ coinsLeft, coinsSpent, creditsUsed }) =>
      coinsLeft < paid
        ? {}
        : {
            coinsLeft: coinsLeft - paid,
            coinsSpent: coinsSpent + paid,
            creditsUsed: creditsUsed + Math.sign(paid),
            visit: { practice: false, ...game, paid, seconds: 0, rescues: 0 },
          },
    );
  }

  updateVisit(changes: Partial<Visit>): void {
    this.changeVisit((visit) => ({ visit: { ...visit, ...changes } }));
  }

  /** Counts the game and forgets it. */
  finish(outcome: 'won' | 'lost' | 'left'): void {
    this.changeVisit((visit, accounts) => {
      const { plays, wins, walkaways, seconds } = countersOf(accounts, visit.game);
      const counters = {
        plays: plays + 1,
        wins: wins + Number(outcome === 'won'),
        walkaways: walkaways + Number(outcome === 'left'),
        seconds: seconds + visit.seconds,
      };
      return { games: { ...accounts.games, [visit.game]: counters }, visit: undefined };
    });
  }

  /** Forgets the game and gives back what was paid for it. */
  refund(): void {
    this.changeVisit(({ paid, paidEarlier }, { coinsCarried, coinsLeft, coinsSpent, creditsUsed, refunds }) => ({
      ...(paidEarlier
        ? { coinsCarried: coinsCarried + paid }
        : { coinsSpent: coinsSpent - paid, creditsUsed: creditsUsed - Math.sign(paid) }),
      coinsLeft: coinsLeft + paid,
      refunds: refunds + Math.sign(paid),
      visit: undefined,
    }));
  }

  clearCredits(): void {
    this.change(({ coinsLeft, coinsCleared }) => ({ coinsLeft: 0, coinsCleared: coinsCleared + coinsLeft }));
  }

  /** Unspent coins and the game in progress stay. No coin or credit is counted in two periods. */
  resetCounters(): void {
    this.change(({ coinsLeft, visit }) => ({
      ...NO_ACCOUNTS,
      coinsCarried: coinsLeft,
      coinsLeft,
      visit: visit && { ...visit, paidEarlier: true },
    }));
  }

  private change(edit: (accounts: AccountsState) => Partial<AccountsState>): void {
    this.fileStore.update(ACCOUNTS_FILE, (accounts) => ({ ...accounts, ...edit(accounts) }));
  }

  private changeVisit(edit: (visit: Visit, accounts: AccountsState) => Partial<AccountsState>): void {
    this.change((accounts) => (accounts.visit ? edit(accounts.visit, accounts) : {}));
  }
}
