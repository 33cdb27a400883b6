import { messageOf } from '../../emu/script/script.ts';
import { joinWords, t, type Phrase } from '../text/phrase.ts';
import type { About } from './game.ts';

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

const LONGEST_CAUSE = 160;
const FRAMES_SHOWN = 3;

/** For a box on the screen: the module, the cause, and the top of its stack without the folders. */
export function describeFailure({ name }: Pick<About, 'name'>, { source, cause }: ModuleError): Phrase {
  const stack = cause instanceof Error ? (cause.stack ?? '') : '';
  const frames = stack.match(/[^\s/\\(@]+:\d+:\d+(?=\)?$)/gm)?.slice(0, FRAMES_SHOWN) ?? [];
  const file = source.split(/[/\\]/).at(-1) ?? source;
  const heading = t('{name} has stopped, because of a fault in {file}.', { name, file });
  return joinWords([heading, messageOf(cause).replace(/\s+/g, ' ').slice(0, LONGEST_CAUSE), ...frames], '\n');
}
