import { Command, CommanderError } from 'commander';
import { masked } from '../../emu/text.ts';
import manifest from '../../package.json' with { type: 'json' };
import { describeFailure } from './failure.ts';
import { complain, OutputEnded } from './streams.ts';
import { EXIT } from './usage-error.ts';

const EXAMPLES = `
Examples:
  lowrez deal --game xvn --deal 617
  lowrez solve --game pyramid --deal 1-500 --json
  lowrez shot my-game.txt --machine cga --out my-game.png
  lowrez play --add my-game.ts
  lowrez diff before.png after.png --out changes.png
  lowrez diff expected/ actual/ --as st --report report.html
  lowrez test tests/screens --update

Exit status: 0 done, 1 pictures differ, 2 bad input or any other failure.`;

const OWN_OPTIONS = ['-h', '--help', '-V', '--version'];

type AddCommands = (program: Command) => void;

function createProgram(addCommands: AddCommands): Command {
  const program = new Command('lowrez')
    .description('Low Rez Patience: patience and puzzle games of the 1990s.')
    .version(manifest.version)
    .addHelpText('after', EXAMPLES)
    .configureOutput({ outputError: (text, write) => write(masked(text)) })
    .exitOverride();
  addCommands(program);
  return program;
}

/** Returns the exit status. */
export async function runProgram(addCommands: AddCommands, words: readonly string[]): Promise<number> {
  // Chosen here and not by commander, which would take a misspelt command for an argument of `play`.
  const meansPlay = words.length === 0 || (words[0].startsWith('-') && !OWN_OPTIONS.includes(words[0]));
  try {
    await createProgram(addCommands).parseAsync(meansPlay ? ['play', ...words] : words, { from: 'user' });
    return Number(process.exitCode ?? EXIT.done);
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
    if (error instanceof OutputEnded) return Number(process.exitCode ?? EXIT.done);
    // Left to Node, a fault of ours would exit with 1, which means that pictures differ.
    complain(`error: ${describeFailure(error)}`);
    return EXIT.badInput;
  }
}
