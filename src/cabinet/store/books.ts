import * as v from 'valibot';
import { COUNT } from '../../table/storage/format.ts';
import type { FileStore, StoredFile } from '../../table/storage/file-store.ts';

const VISIT = v.object({
  id: v.string(),
  game: v.string(),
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
});

const TALLY = v.object({ plays: COUNT, wins: COUNT, walkaways: COUNT, seconds: COUNT });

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
  games: v.record(v.string(), TALLY),
  visit: v.optional(VISIT),
});

export type Visit = v.InferOutput<typeof VISIT>;
export type Tally = v.InferOutput<typeof TALLY>;
export type Accounts = v.InferOutput<typeof ACCOUNTS>;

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
const NO_PLAYS: Tally = { plays: 0, wins: 0, walkaways: 0, seconds: 0 };

/** The money and the game that it bought share a file, so that no crash can keep one and lose the other. */
export const BOOKS_FILE: StoredFile<Accounts> = {
  name: 'BOOKS.INF',
  format: { version: 2, schema: ACCOUNTS, empty: NO_ACCOUNTS },
};

export const tallyOf = ({ games }: Accounts, game: string): Tally => games[game] ?? NO_PLAYS;

/** Coins, counters and the game in progress. Money is kept in coins, so a change of price neither makes nor loses any. */
export class Books {
  constructor(
    private readonly fileStore: FileStore,
    /** In coins: 0 in free play. */
    private readonly price: () => number,
  ) {}

  get accounts(): Accounts {
    return this.fileStore.read(BOOKS_FILE);
  }

  get canPlay(): boolean {
    return this.accounts.coinsLeft >= this.price();
  }

  takeCoin(): void {
    this.change(({ coinsIn, coinsLeft }) => ({ coinsIn: coinsIn + 1, coinsLeft: coinsLeft + 1 }));
  }

  /** A coin that tests the slot is in the cash box like any other, but buys nothing. */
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
  begin(game: Pick<Visit, 'id' | 'game' | 'record'>): void {
    const paid = this.price();
    this.change(({ coinsLeft, coinsSpent, creditsUsed }) =>
      coinsLeft < paid
        ? {}
        : {
            coinsLeft: coinsLeft - paid,
            coinsSpent: coinsSpent + paid,
            creditsUsed: creditsUsed + Math.sign(paid),
            visit: { ...game, paid, practice: false, seconds: 0, rescues: 0 },
          },
    );
  }

  note(changes: Partial<Visit>): void {
    this.changeVisit((visit) => ({ visit: { ...visit, ...changes } }));
  }

  /** Counts the game and forgets it. */
  finish(outcome: 'won' | 'lost' | 'left'): void {
    this.changeVisit((visit, accounts) => {
      const { plays, wins, walkaways, seconds } = tallyOf(accounts, visit.game);
      const tally = {
        plays: plays + 1,
        wins: wins + Number(outcome === 'won'),
        walkaways: walkaways + Number(outcome === 'left'),
        seconds: seconds + visit.seconds,
      };
      return { games: { ...accounts.games, [visit.game]: tally }, visit: undefined };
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

  private change(edit: (accounts: Accounts) => Partial<Accounts>): void {
    this.fileStore.update(BOOKS_FILE, (accounts) => ({ ...accounts, ...edit(accounts) }));
  }

  private changeVisit(edit: (visit: Visit, accounts: Accounts) => Partial<Accounts>): void {
    this.change((accounts) => (accounts.visit ? edit(accounts.visit, accounts) : {}));
  }
}
