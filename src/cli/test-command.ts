import { rmSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import type { Command } from 'commander';
import { checkWritable, isSameFile, withFile, writeOut } from '../../emu/node/files.ts';
import { htmlReport } from '../../emu/node/html-report.ts';
import { junitReport } from '../../emu/node/junit.ts';
import { failuresIn } from '../../emu/node/layout.ts';
import { hasFailed, ignoreInGit, usualUpdate } from '../../emu/node/reference.ts';
import { runScripts, type RunResult } from '../../emu/node/runner.ts';
import { counted, describeScript, summariseRun } from '../../emu/node/text-report.ts';
import { SCRIPT_EXTENSION } from '../../emu/script/script.ts';
import { catalogueOf } from '../scripting/catalogue.ts';
import { addOption, collectionFor, importShared, type AddOptions } from './modules.ts';
import { complain, tell } from './streams.ts';
import { EXIT, UsageError } from './usage-error.ts';

interface TestOptions extends AddOptions {
  readonly update?: boolean;
  readonly ci?: boolean;
  readonly prune?: boolean;
  readonly junit?: string;
  readonly report?: string;
}

function checkOutputs({ junit, report }: TestOptions): void {
  for (const path of [junit, report].filter((given) => given !== undefined)) {
    if (extname(path).toLowerCase() === SCRIPT_EXTENSION)
      throw new UsageError(`${path}: a report would replace this script. Give --junit and --report a file name each.`);
    checkWritable(path);
  }
  if (junit && report && statSync(junit, { throwIfNoEntry: false })?.isFile() !== false && isSameFile(junit, report))
    throw new UsageError(`${report}: --junit and --report need a file each.`);
}

function dealWithUnused({ unused, strangers = [] }: RunResult, prune: boolean | undefined): void {
  if (prune && strangers.length > 0)
    tell([`Kept ${counted(strangers.length, 'picture')} that the kit may not have made:`, ...strangers].join('\n  '));
  if (unused.length === 0) return;
  if (prune) for (const path of unused) withFile(path, () => rmSync(path));
  const count = counted(unused.length, 'unused reference');
  tell([prune ? `Deleted ${count}:` : `${count} (--prune deletes them):`, ...unused].join('\n  '));
}

/** Unasked, a report is written only for a failure, and an earlier one is not left to mislead. */
function writeReport(run: RunResult, failed: boolean, asked: string | undefined): void {
  const failures = failuresIn(run.folder);
  const path = asked ?? join(failures, 'report.html');
  if (!asked && !failed) return withFile(path, () => rmSync(path, { force: true }));
  if (!asked) ignoreInGit(failures);
  writeOut(path, htmlReport(run, path));
  tell(`Report: ${path}`);
}

async function test(path: string, options: TestOptions): Promise<void> {
  const { update, ci, prune, junit, report } = options;
  checkOutputs(options);
  const run = await runScripts(path, {
    catalogue: { ...catalogueOf(await collectionFor(options)), importModule: importShared },
    update: update ? 'all' : ci ? 'none' : usualUpdate(),
    onScript: (result) => (result.errors.length > 0 ? complain : tell)(describeScript(result)),
  });
  const failed = run.scripts.some(({ shots }) => shots.some(hasFailed));
  dealWithUnused(run, prune);
  tell(summariseRun(run));
  if (junit) writeOut(junit, junitReport(run));
  writeReport(prune ? { ...run, unused: [] } : run, failed, report);
  if (failed) tell('To accept the changes, run again with --update.');
  if (run.scripts.some(({ errors }) => errors.length > 0)) process.exitCode = EXIT.badInput;
  else if (failed) process.exitCode = EXIT.different;
}

export function addTestCommand(program: Command): void {
  program
    .command('test')
    .description('run input scripts against their reference pictures')
    .argument('<dir>', 'a folder of .script files, or one script')
    .option('--update', 'accept the changes, and write missing references')
    .option('--ci', 'fail on a missing reference, as on a CI service')
    .option('--prune', "delete the kit's references that no script takes")
    .option('--junit <file>', 'write JUnit XML')
    .option('--report <file>', 'write the HTML report here, pass or fail (default: DIR/failures/report.html)')
    .addOption(addOption())
    .action(test);
}
