/** The `lowrez` command with only `diff` in it. */
import { addDiffCommand } from './diff-command.ts';
import { runProgram } from './program.ts';
import { watchStreams } from './streams.ts';

watchStreams();
// Not awaited here: a chunk that is loaded on the way may import this one, and would wait for it for ever.
void runProgram(addDiffCommand, process.argv.slice(2)).then((status) => (process.exitCode = status));
