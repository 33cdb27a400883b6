import { rmSync } from 'node:fs';
import { join } from 'node:path';
import type { Command } from 'commander';
import { withFile, writeOut } from '../../emu/node/files.ts';
import { htmlReport } from '../../emu/node/html-report.ts';
import { junitReport } from '../../emu/node/junit.ts';
import { failuresIn } from '../../emu/node/layout.ts';
import { hasFailed, ignoreInGit, usualUpdate } from '../../emu/node/reference.ts';
import { runScripts, type RunResult } from '../../emu/node/runner.ts';
import { counted, describeScript, summariseRun } from '../../emu/node/text-report.ts';
import { CATALOGUE } from '../kit/catalogue.ts';
import { EXIT } from './usage-error.ts';

interface TestOptions {
  readonly update?: boolean;
  readonly ci?: boolean;
  readonly prune?: boolean;
  readonly junit?: string;
  readonly report?: string;
}

function dealWithUnused({ unused }: RunResult, prune: boolean | undefined): void {
  if (unused.length === 0) return;
  if (prune) for (const path of unused) withFile(path, () => rmSync(path));
  const count = counted(unused.length, 'unused reference');
  console.log([prune ? `Deleted ${count}:` : `${count} (--prune deletes them):`, ...unused].join('\n  '));
}

/** Unasked, a report is written only for a failure, and an earlier one is not left to mislead. */
function writeReport(run: RunResult, failed: boolean, asked: string | undefined): void {
  const failures = failuresIn(run.folder);
  const path = asked ?? join(failures, 'report.html');
  if (!asked && !failed) return withFile(path, () => rmSync(path, { force: true }));
  if (!asked) ignoreInGit(failures);
  writeOut(path, htmlReport(run));
  console.log(`Report: ${path}`);
}

async function test(path: string, { update, ci, prune, junit, report }: TestOptions): Promise<void> {
  const run = await runScripts(path, {
    catalogue: CATALOGUE,
    update: update ? 'all' : ci ? 'none' : usualUpdate(),
    onScript: (result) => (result.errors.length > 0 ? console.error : console.log)(describeScript(result)),
  });
  const failed = run.scripts.some(({ shots }) => shots.some(hasFailed));
  dealWithUnused(run, prune);
  console.log(summariseRun(run));
  if (junit) writeOut(junit, junitReport(run));
  writeReport(prune ? { ...run, unused: [] } : run, failed, report);
  if (failed) console.log('To accept the changes, run again with --update.');
  if (run.scripts.some(({ errors }) => errors.length > 0)) process.exitCode = EXIT.badInput;
  else if (failed) process.exitCode = EXIT.different;
}

export function addTestCommand(program: Command): void {
  program
    .command('test')
    .description('run input scripts against their reference pictures')
    .argument('<dir>', 'a folder of .script files, or one script')
    .option('--update', 'accept the changes, and write missing references')
    .option('--ci', 'fail on a missing reference, as when the variable CI is set')
    .option('--prune', 'delete the references that no script takes')
    .option('--junit <file>', 'write JUnit XML')
    .option('--report <file>', 'write the HTML report here, pass or fail (default: DIR/failures/report.html)')
    .action(test);
}
