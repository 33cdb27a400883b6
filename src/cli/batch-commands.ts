/** The `lowrez` command with only the commands that answer for many games. */
import type { Command } from 'commander';
import { addEngineCommands } from './engine-commands.ts';
import { runProgram } from './program.ts';
import { addTableCommands } from './table-commands.ts';

function addCommands(program: Command): void {
  addTableCommands(program);
  addEngineCommands(program);
}

/** Returns the exit status. */
export const runCommandLine = (words: readonly string[]): Promise<number> => runProgram(addCommands, words);
