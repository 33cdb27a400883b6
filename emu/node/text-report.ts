/** A run in words. */
import { masked } from '../text.ts';
import { describeCheck, hasFailed, summaryOf, type Check } from './reference.ts';
import type { ExpectationResult } from './play.ts';
import type { RunResult, ScriptResult, ShotResult } from './runner.ts';

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const titleOf = ({ name, model }: ShotResult | ExpectationResult): string =>
  model ? `${name} on ${model}` : name;

const indented = (text: string): string => text.replace(/^/gm, '  ');

function describeShot(file: string, shot: ShotResult): string[] {
  if (hasFailed(shot)) return [`${file}:${shot.line}: ${titleOf(shot)}\n${indented(describeCheck(shot))}`];
  if (shot.outcome === 'updated') return [`updated ${shot.expected}: ${summaryOf(shot)}`];
  return shot.outcome === 'written' ? [`written ${shot.expected}`] : [];
}

export const unmetIn = ({ expectations = [] }: ScriptResult): (ExpectationResult & { failure: string })[] =>
  expectations.flatMap(({ failure, ...rest }) => (failure === undefined ? [] : { ...rest, failure }));

export const hasPassed = (result: ScriptResult): boolean =>
  result.errors.length === 0 && !result.shots.some(hasFailed) && unmetIn(result).length === 0;

export function describeScript(result: ScriptResult): string {
  const { file, shots, expectations = [], errors } = result;
  const verdict = errors.length > 0 ? 'ERROR' : hasPassed(result) ? 'ok' : 'FAIL';
  const details = [
    ...shots.flatMap((shot) => describeShot(file, shot)),
    ...unmetIn(result).map((unmet) => `${file}:${unmet.line}: ${titleOf(unmet)}\n${indented(unmet.failure)}`),
    ...errors,
  ];
  const checked = expectations.length > 0 ? `, ${counted(expectations.length, 'expectation')}` : '';
  return [`${verdict.padEnd(5)} ${file} (${counted(shots.length, 'shot')}${checked})`, ...details.map(indented)]
    .map(masked)
    .join('\n');
}

const OUTCOMES: readonly Check['outcome'][] = ['matched', 'different', 'missing', 'written', 'updated'];

export function summariseRun({ scripts }: RunResult): string {
  const shots = scripts.flatMap((script) => script.shots);
  const errors = scripts.flatMap((script) => script.errors).length;
  const counts = OUTCOMES.flatMap((wanted) => {
    const count = shots.filter(({ outcome }) => outcome === wanted).length;
    return count > 0 ? `${count} ${wanted}` : [];
  });
  const unmet = scripts.flatMap(unmetIn).length;
  const met = scripts.flatMap(({ expectations = [] }) => expectations).length - unmet;
  if (met > 0) counts.push(`${counted(met, 'expectation')} met`);
  if (unmet > 0) counts.push(`${counted(unmet, 'expectation')} not met`);
  if (errors > 0) counts.push(counted(errors, 'error'));
  return `${counted(shots.length, 'shot')} from ${counted(scripts.length, 'script')}${counts.length > 0 ? ': ' : ''}${counts.join(', ')}.`;
}
