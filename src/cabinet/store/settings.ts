import * as v from 'valibot';
import type { FileStore, StoredFile } from '../../table/storage/file-store.ts';
import { CONFIG_SCHEMA, type CabinetConfig } from '../config/config.ts';
import { upgradedGames, upgradedWiring } from './settings-upgrade.ts';

/** `replaces` is what the configuration file said when the change was made. */
const CHANGE = v.object({ name: v.string(), value: v.unknown(), replaces: v.unknown() });

type Change = v.InferOutput<typeof CHANGE>;

function changesFile({ keys, games }: CabinetConfig): StoredFile<{ changes: Change[] }> {
  const upgraded = (change: Change, version: number): Change => {
    if (change.name === 'keys' && version < 2) return upgradedWiring(change, keys);
    return change.name === 'games' && version < 3 ? upgradedGames(change, games) : change;
  };
  const schema = v.pipe(
    v.object({ version: v.number(), changes: v.array(CHANGE) }),
    v.transform(({ version, changes }) => ({ changes: changes.map((change) => upgraded(change, version)) })),
  );
  return { name: 'SERVICE.INF', format: { version: 3, schema, empty: { changes: [] } } };
}

/** The settings in force. The service menu's changes override the file, and the address overrides both. */
export class OperatorSettings {
  private readonly changesFile: StoredFile<{ changes: Change[] }>;
  private merged?: { changes: readonly Change[]; config: CabinetConfig };

  constructor(
    private readonly fileStore: FileStore,
    readonly file: CabinetConfig,
    private fromAddress: Partial<CabinetConfig>,
  ) {
    this.changesFile = changesFile(file);
    const inFile: Record<string, unknown> = file;
    const holds = ({ name, value, replaces }: Change): boolean =>
      JSON.stringify(inFile[name]) === JSON.stringify(replaces) && v.is(CONFIG_SCHEMA, { [name]: value });
    if (!fileStore.read(this.changesFile).changes.every(holds)) this.edit((changes) => changes.filter(holds));
  }

  get config(): CabinetConfig {
    const { changes } = this.fileStore.read(this.changesFile);
    if (this.merged?.changes !== changes) {
      const changed = Object.fromEntries(changes.map(({ name, value }) => [name, value]));
      this.merged = { changes, config: { ...this.file, ...changed, ...this.fromAddress } };
    }
    return this.merged.config;
  }

  change<Name extends keyof CabinetConfig>(name: Name, value: CabinetConfig[Name]): void {
    this.fromAddress = Object.fromEntries(Object.entries(this.fromAddress).filter(([other]) => other !== name));
    const change = { name, value, replaces: this.file[name] };
    this.edit((changes) => [...changes.filter((other) => other.name !== name), change]);
  }

  /** Goes back to the file, for one setting or for all. */
  reset(name?: keyof CabinetConfig): void {
    this.edit((changes) => changes.filter((change) => name !== undefined && change.name !== name));
  }

  private edit(edit: (changes: Change[]) => Change[]): void {
    this.fileStore.update(this.changesFile, ({ changes }) => ({ changes: edit(changes) }));
    this.merged = undefined;
  }
}
