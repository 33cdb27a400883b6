/** The HTML report of a run of scripts. */
import { sizeOf } from '../video/frame.ts';
import { hasFailed, summaryOf } from './reference.ts';
import { reportPage, type Finding } from './report/page.ts';
import type { RunResult, ShotResult } from './runner.ts';
import { summariseRun, titleOf, unmetIn } from './text-report.ts';

function findingOf(file: string, shot: ShotResult): Finding {
  const { outcome, expected, actual, diff, difference } = shot;
  const summary = summaryOf(shot);
  const box = outcome === 'different' ? difference?.box : undefined;
  return {
    title: titleOf(shot),
    where: `${file}:${shot.line}`,
    status: outcome,
    failed: hasFailed(shot),
    summary,
    likeness: shot.likeness ?? { traits: [summary] },
    ...(box && { box, size: sizeOf(shot) }),
    files: outcome === 'missing' ? { actual } : { expected, actual, diff },
  };
}

const plainFinding = (title: string, status: string, heading: string, summary: string): Finding => ({
  title,
  status,
  failed: status !== 'unused',
  summary,
  likeness: { traits: [heading] },
  files: {},
});

/**
 * Shows every shot that did not simply match, the failures first. `path` is where it will be saved, so that links to
 * the pictures that do not fit inside can be relative.
 */
export function htmlReport(run: RunResult, path?: string): string {
  const findings = [
    ...run.scripts.flatMap(({ file, errors }) => errors.map((error) => plainFinding(file, 'error', 'Errors', error))),
    ...run.scripts.flatMap((script) =>
      unmetIn(script).map((step) => ({
        ...plainFinding(titleOf(step), 'unmet', 'Expectations that failed', step.failure),
        where: `${script.file}:${step.line}`,
      })),
    ),
    ...run.scripts.flatMap(({ file, shots }) =>
      shots.filter(({ outcome }) => outcome !== 'matched').map((shot) => findingOf(file, shot)),
    ),
    ...run.unused.map((file) => plainFinding(file, 'unused', 'Unused references', 'No script takes this reference.')),
  ];
  return reportPage({ title: `Screen tests: ${run.folder}`, summary: summariseRun(run), findings }, path);
}
