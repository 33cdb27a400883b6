import { inspect } from 'node:util';
import { FileError } from '../../emu/node/files.ts';
import { withModuleStack } from '../../emu/node/stack.ts';
import { PictureError } from '../../emu/pictures/picture.ts';
import { ScriptError } from '../../emu/script/script.ts';
import { UsageError } from './usage-error.ts';

/** Its message is what `describeFailure` said of another error. */
export class DescribedError extends Error {}

const BAD_INPUT = [UsageError, FileError, PictureError, ScriptError, DescribedError];
/** By name, since their modules would bring the languages into `lowrez diff`. */
const BAD_INPUT_NAMES = ['InputError', 'ModuleError'];

const isBadInput = (error: unknown): boolean =>
  BAD_INPUT.some((kind) => error instanceof kind) || (error instanceof Error && BAD_INPUT_NAMES.includes(error.name));

/** Bad input gets its message, and a fault of ours all that is known. */
export const describeFailure = (error: unknown): string =>
  isBadInput(error) ? withModuleStack(error) : inspect(error);
