/** A run in words. */
import { masked } from '../text.ts';
import { describeCheck, hasFailed, summaryOf, type Check } from './reference.ts';
import type { RunResult, ScriptResult, ShotResult } from './runner.ts';

export const counted = (count: number, noun: string): string => `${count} ${noun}${count === 1 ? '' : 's'}`;

export const titleOf = ({ name, model }: ShotResult): string => (model ? `${name} on ${model}` : name);

const indented = (text: string): string => text.replace(/^/gm, '  ');

function describeShot(file: string, shot: ShotResult): string[] {
  if (hasFailed(shot)) return [`${file}:${shot.line}: ${titleOf(shot)}\n${indented(describeCheck(shot))}`];
  if (shot.outcome === 'updated') return [`updated ${shot.expected}: ${summaryOf(shot)}`];
  return shot.outcome === 'written' ? [`written ${shot.expected}`] : [];
}

export const hasPassed = ({ shots, errors }: ScriptResult): boolean => errors.length === 0 && !shots.some(hasFailed);

export function describeScript(result: ScriptResult): string {
  const { file, shots, errors } = result;
  const verdict = errors.length > 0 ? 'ERROR' : hasPassed(result) ? 'ok' : 'FAIL';
  const details = [...shots.flatMap((shot) => describeShot(file, shot)), ...errors];
  return [`${verdict.padEnd(5)} ${file} (${counted(shots.length, 'shot')})`, ...details.map(indented)]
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
  if (errors > 0) counts.push(counted(errors, 'error'));
  return `${counted(shots.length, 'shot')} from ${counted(scripts.length, 'script')}: ${counts.join(', ')}.`;
}
