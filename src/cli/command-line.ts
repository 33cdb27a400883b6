import type { Command } from 'commander';
import { ALL_GAME_IDS } from '../games/rulebook.ts';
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
  // Listed here, so that a command that shows no help need not load every game.
  for (const option of program.commands.flatMap(({ options }) => options)) {
    if (option.long === '--game') option.description = `${ALL_GAME_IDS.join(', ')}, or an added one`;
  }
}

/** Returns the exit status. */
export const runCommandLine = (words: readonly string[]): Promise<number> => runProgram(addCommands, words);
