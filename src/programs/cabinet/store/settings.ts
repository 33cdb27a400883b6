import * as v from 'valibot';
import type { Keeper, StoredFile } from '../../../table/storage/keeper.ts';
import { CONFIG_SCHEMA, type CabinetConfig } from '../config/config.ts';

/** `replaces` is what the configuration file said when the change was made. */
const CHANGE = v.object({ name: v.string(), value: v.unknown(), replaces: v.unknown() });

type Change = v.InferOutput<typeof CHANGE>;

const CHANGES_FILE: StoredFile<{ changes: Change[] }> = {
  name: 'SERVICE.INF',
  format: { version: 1, schema: v.object({ changes: v.array(CHANGE) }), empty: { changes: [] } },
};

/** The configuration file, under what was changed in the service menu, under what the address asks for. */
export class OperatorSettings {
  private merged?: { changes: readonly Change[]; config: CabinetConfig };

  constructor(
    private readonly keeper: Keeper,
    private readonly file: CabinetConfig,
    private fromAddress: Partial<CabinetConfig>,
  ) {
    const inFile: Record<string, unknown> = file;
    const holds = ({ name, value, replaces }: Change): boolean =>
      JSON.stringify(inFile[name]) === JSON.stringify(replaces) && v.is(CONFIG_SCHEMA, { [name]: value });
    if (!keeper.read(CHANGES_FILE).changes.every(holds)) this.edit((changes) => changes.filter(holds));
  }

  get config(): CabinetConfig {
    const { changes } = this.keeper.read(CHANGES_FILE);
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
    this.keeper.update(CHANGES_FILE, ({ changes }) => ({ changes: edit(changes) }));
    this.merged = undefined;
  }
}
