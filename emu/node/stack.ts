import { messageOf } from '../script/script.ts';
import { BundleError } from './bundle.ts';

/** Node's own code, and ours, which runs from one folder once it is built. */
const HOST = ['node:', '<anonymous>)', new URL(/* @vite-ignore */ '.', import.meta.url).href];

/** An error's message, then `note`. If it is the fault of an added module's own code, the stack of that follows. */
export function withModuleStack(error: unknown, note = ''): string {
  let blamed = error;
  while (blamed instanceof Error && blamed.name !== 'ModuleError') blamed = blamed.cause;
  const cause = blamed instanceof Error ? blamed.cause : undefined;
  const frames =
    cause instanceof Error && !(cause instanceof BundleError) ? (cause.stack?.match(/^ +at .*/gm) ?? []) : [];
  // What called the module is of no use to its author.
  const last = frames.findLastIndex((frame) => !HOST.some((place) => frame.includes(place)));
  return [messageOf(error) + note, ...(last < 0 ? frames : frames.slice(0, last + 1))].join('\n');
}
