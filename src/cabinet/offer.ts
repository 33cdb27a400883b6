import { messageOf } from '../../emu/script/script.ts';
import type { Collection, Listing, PartName } from '../collection/collection.ts';
import type { CabinetContext } from './context.ts';

const PARTS: readonly PartName[] = ['game', 'default', 'title'];

/** Which of the collection's games and programs a visitor can choose. */
export class Offer {
  private readonly loads = new Map<string, Promise<void>>();

  constructor(private readonly cabinet: Pick<CabinetContext, 'host' | 'config' | 'accounts' | 'faults'>) {}

  /** The ids that the operator has chosen, in menu order. Some may be absent from the collection. */
  get chosen(): readonly string[] {
    const { games } = this.cabinet.config;
    return games === 'all' ? this.collection.playable.map(({ id }) => id) : games;
  }

  get listings(): Listing[] {
    return this.chosen.flatMap((id) => this.playable(id) ?? []);
  }

  /** Undefined unless it can be played now, whether or not it is on the menu. */
  playable(id: string): Listing | undefined {
    const listing = this.collection.listing(id);
    return listing?.kind !== 'suite' && this.collection.isLoaded(id, ['game', 'default']) ? listing : undefined;
  }

  /** Fetches the chosen games, their titles and the game in progress. Each is tried once, and a failure is logged. */
  async load(): Promise<void> {
    const { collection, loads } = this;
    const { accounts, faults } = this.cabinet;
    const games = [...this.chosen, accounts.state.visit?.game];
    const ids = games.flatMap((id) => [id ?? [], collection.listing(id)?.suite ?? []].flat());
    for (const id of ids) {
      if (loads.has(id) || collection.isLoaded(id, PARTS)) continue;
      const logFailure = (error: unknown): void => faults.add(`${id} could not be loaded. ${messageOf(error)}`);
      loads.set(id, collection.load(id, PARTS).catch(logFailure));
    }
    await Promise.all(loads.values());
  }

  private get collection(): Collection {
    return this.cabinet.host.collection;
  }
}
