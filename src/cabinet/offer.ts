import { messageOf } from '../../emu/script/script.ts';
import type { Collection, Listing, PartName } from '../collection/collection.ts';
import { storedOptions } from '../programs/boxes/game-options.ts';
import { optionsText } from '../table/options.ts';
import type { CabinetContext } from './context.ts';

const PARTS: readonly PartName[] = ['game', 'default', 'title', 'guide', 'finale', 'music'];

/** An added module is taken off the menu at this many failures in one day. */
const MOST_FAILURES = 3;

/** Which of the collection's games and programs a visitor can choose. */
export class Offer {
  private readonly loads = new Map<string, Promise<void>>();

  private readonly failures = new Map<string, { day: string; count: number }>();

  constructor(private readonly cabinet: Pick<CabinetContext, 'host' | 'config' | 'accounts' | 'faults'>) {}

  /** The ids that the operator has chosen, in menu order. Some may be absent from the collection. */
  get chosen(): readonly string[] {
    const { games } = this.cabinet.config;
    return games === 'all' ? this.collection.playable.map(({ id }) => id) : games;
  }

  get listings(): Listing[] {
    return this.chosen.flatMap((id) => (this.isWithdrawn(id) ? [] : (this.loaded(id) ?? [])));
  }

  /** Undefined unless the game or program is in the collection and loaded. It need not be on the menu. */
  loaded(id: string): Listing | undefined {
    const listing = this.collection.listing(id);
    return listing?.kind !== 'suite' && this.collection.isLoaded(id, ['game', 'default']) ? listing : undefined;
  }

  /** The options that the operator has set for a game, as a record spells them. */
  optionsOf(id: string): string {
    const rules = this.collection.part(id, 'game')?.rules;
    return rules ? optionsText(rules, storedOptions(rules, this.cabinet.config.options[id])) : '';
  }

  isWithdrawn(id: string): boolean {
    return (this.failures.get(id)?.count ?? 0) >= MOST_FAILURES;
  }

  noteFailure(id: string): void {
    if (this.isWithdrawn(id)) return;
    const [earlier, day] = [this.failures.get(id), this.cabinet.host.today()];
    const count = earlier?.day === day ? earlier.count + 1 : 1;
    if (count < MOST_FAILURES) this.failures.set(id, { day, count });
    else this.withdraw(id);
  }

  /** Takes an added module off the menu, until the page is loaded again or the operator restores it. */
  withdraw(id: string): void {
    const { host, faults } = this.cabinet;
    const source = this.collection.listing(id)?.source;
    if (source === undefined || this.isWithdrawn(id)) return;
    this.failures.set(id, { day: host.today(), count: MOST_FAILURES });
    faults.add(`${id} (${source}) keeps failing, and has been taken off the menu.`);
  }

  restore(id: string): void {
    this.failures.delete(id);
  }

  /** Fetches the chosen games, their titles and the game in progress. Each is tried once, and a failure is logged. */
  async load(): Promise<void> {
    const { collection, loads } = this;
    const { accounts, faults } = this.cabinet;
    const games = [...this.chosen, accounts.state.visit?.game];
    const ids = games.flatMap((id) => [id ?? [], collection.listing(id)?.suite ?? []].flat());
    for (const id of ids) {
      if (loads.has(id) || collection.isLoaded(id, PARTS)) continue;
      const name = collection.listing(id)?.source ?? id;
      const logFailure = (error: unknown): void =>
        faults.add(`${name} could not be loaded. ${messageOf(error)}`, error);
      loads.set(id, collection.load(id, PARTS).catch(logFailure));
    }
    await Promise.all(loads.values());
  }

  private get collection(): Collection {
    return this.cabinet.host.collection;
  }
}
