import type { Command } from 'commander';
import { reportOn, takingBatch, type BatchOptions } from './batches.ts';
import { gamesOf } from './games.ts';

const DESCRIPTIONS = [
  ['deal', 'show the layout of a deal'],
  ['replay', "play a record's moves, and show where they lead"],
] as const;

export function addTableCommands(program: Command): void {
  for (const [command, description] of DESCRIPTIONS) {
    takingBatch(program.command(command).description(description)).action(
      async (paths: string[], options: BatchOptions) => reportOn(await gamesOf(paths, options), options, { command }),
    );
  }
}
