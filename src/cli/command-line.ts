import type { Command } from 'commander';
import { addBuildCommand } from './build-command.ts';
import { addDiffCommand } from './diff-command.ts';
import { addEngineCommands } from './engine-commands.ts';
import { addGifCommand } from './gif-command.ts';
import { addPlayCommand } from './play-command.ts';
import { runProgram } from './program.ts';
import { addShotCommand } from './shot-command.ts';
import { addTableCommands } from './table-commands.ts';
import { addTestCommand } from './test-command.ts';

/** Every command, in the order of the help. */
function addCommands(program: Command): void {
  addPlayCommand(program);
  addBuildCommand(program);
  addTableCommands(program);
  addEngineCommands(program);
  addShotCommand(program);
  addGifCommand(program);
  addDiffCommand(program);
  addTestCommand(program);
}

/** Returns the exit status. */
export const runCommandLine = (words: readonly string[]): Promise<number> => runProgram(addCommands, words);
