import { rmSync, statSync } from 'node:fs';
import { extname, join } from 'node:path';
import { InvalidArgumentError, type Command } from 'commander';
import { checkWritable, isSameFile, withFile, writeOut } from '../../emu/node/files.ts';
import { htmlReport } from '../../emu/node/html-report.ts';
import { junitReport } from '../../emu/node/junit.ts';
import { failuresIn } from '../../emu/node/layout.ts';
import { hasFailed, ignoreInGit, usualUpdate } from '../../emu/node/reference.ts';
import { runScripts, type RunResult } from '../../emu/node/runner.ts';
import { isShard, type Shard } from '../../emu/node/shard.ts';
import { counted, describeScript, summariseRun, unmetIn } from '../../emu/node/text-report.ts';
import { SCRIPT_EXTENSION } from '../../emu/script/script.ts';
import { jobsOption } from './flags.ts';
import { addOption, type AddOptions } from './modules.ts';
import { catalogueFor } from './script-catalogue.ts';
import { playOnThreads } from './script-pool.ts';
import { complain, tell } from './streams.ts';
import { EXIT, UsageError } from './usage-error.ts';

interface TestOptions extends AddOptions {
  readonly update?: boolean;
  readonly ci?: boolean;
  readonly prune?: boolean;
  readonly junit?: string;
  readonly report?: string;
  readonly jobs?: number;
  readonly shard?: Shard;
}

function readShard(text: string): Shard {
  const [, index, count] = (/^\s*(\d{1,9})\s*\/\s*(\d{1,9})\s*$/.exec(text) ?? []).map(Number);
  if (isShard({ index, count })) return { index, count };
  throw new InvalidArgumentError("Give this shard's number, from 1, and how many there are: 1/4 to 4/4.");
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
function writeReport(run: RunResult, failed: boolean, { report: asked, shard }: TestOptions): void {
  const failures = failuresIn(run.folder);
  const path = asked ?? join(failures, shard ? `report-${shard.index}-of-${shard.count}.html` : 'report.html');
  if (!asked && !failed) return withFile(path, () => rmSync(path, { force: true }));
  if (!asked) ignoreInGit(failures);
  writeOut(path, htmlReport(run, path));
  tell(`Report: ${path}`);
}

async function test(path: string, options: TestOptions): Promise<void> {
  const { update, ci, prune, junit, shard } = options;
  checkOutputs(options);
  const catalogue = await catalogueFor(options);
  const run = await runScripts(
    path,
    {
      update: update ? 'all' : ci ? 'none' : usualUpdate(),
      shard,
      onScript: (result) => (result.errors.length > 0 ? complain : tell)(describeScript(result)),
    },
    (files) => playOnThreads(files, catalogue, options),
  );
  const hasChanges = run.scripts.some(({ shots }) => shots.some(hasFailed));
  const failed = hasChanges || run.scripts.some((script) => unmetIn(script).length > 0);
  dealWithUnused(run, prune);
  const summary =
    run.scripts.length > 0 ? summariseRun(run) : 'There are fewer scripts than shards, and none in this one.';
  tell(shard ? `Shard ${shard.index}/${shard.count}: ${summary}` : summary);
  if (junit) writeOut(junit, junitReport(run));
  writeReport(prune ? { ...run, unused: [] } : run, failed, options);
  if (hasChanges) tell('To accept the changes, run again with --update.');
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
    .option('--shard <n/count>', 'run only this part of the scripts, such as 1/4', readShard)
    .addOption(jobsOption())
    .addOption(addOption())
    .action(test);
}
