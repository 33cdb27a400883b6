import { inspect } from 'node:util';
import { FileError } from '../../emu/node/files.ts';
import { withModuleStack } from '../../emu/node/stack.ts';
import { PictureError } from '../../emu/pictures/picture.ts';
import { ScriptError } from '../../emu/script/script.ts';
import { ModuleError } from '../collection/module-error.ts';
import { InputError } from '../text/input-error.ts';
import { UsageError } from './usage-error.ts';

/** Its message is what `describeFailure` said of another error. */
export class DescribedError extends Error {}

const BAD_INPUT = [UsageError, FileError, PictureError, ScriptError, InputError, ModuleError, DescribedError];

/** Bad input gets its message, and a fault of ours all that is known. */
export const describeFailure = (error: unknown): string =>
  BAD_INPUT.some((kind) => error instanceof kind) ? withModuleStack(error) : inspect(error);
