import { messageOf } from '../../emu/script/script.ts';

/** Something that an added module's own code threw. Its `cause` has the module's stack. */
export class ModuleError extends Error {
  override readonly name: string = 'ModuleError';

  /** `source` is the module's file, as it was named to us. */
  constructor(
    readonly source: string,
    cause: unknown,
  ) {
    super(`${source} failed: ${messageOf(cause)}`, { cause });
  }
}
