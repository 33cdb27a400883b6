import { escaped } from './markup.ts';
import { describeCheck, hasFailed, summaryOf } from './reference.ts';
import type { RunResult, ScriptResult, ShotResult } from './runner.ts';
import { titleOf } from './text-report.ts';

function element(name: string, attributes: Record<string, string | number>, content = ''): string {
  const written = Object.entries(attributes).map(([key, value]) => ` ${key}="${escaped(String(value))}"`);
  return `<${name}${written.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

const nested = (children: readonly string[]): string => `\n${children.join('\n')}\n`;

function totalsOf(scripts: readonly ScriptResult[]): Record<string, string | number> {
  const shots = scripts.flatMap((script) => script.shots);
  const errors = scripts.flatMap((script) => script.errors).length;
  const time = scripts.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3);
  return { tests: shots.length + errors, failures: shots.filter(hasFailed).length, errors, time };
}

function detailsOf(shot: ShotResult): string {
  if (shot.outcome === 'matched') return '';
  const text = escaped(describeCheck(shot));
  if (!hasFailed(shot)) return element('system-out', {}, text);
  return element('failure', { type: shot.difference?.kind ?? shot.outcome, message: summaryOf(shot) }, text);
}

function suiteOf(script: ScriptResult): string {
  const { file, shots, errors } = script;
  const cases = [
    ...shots.map((shot) =>
      element('testcase', { classname: file, name: titleOf(shot), file, line: shot.line }, detailsOf(shot)),
    ),
    ...errors.map((message, index) =>
      element(
        'testcase',
        { classname: file, name: `error ${index + 1}`, file },
        element('error', { message }, escaped(message)),
      ),
    ),
  ];
  return element('testsuite', { name: file, ...totalsOf([script]) }, nested(cases));
}

/** JUnit XML, with a suite for each script and a case for each shot on each machine. */
export const junitReport = ({ scripts }: RunResult): string =>
  `<?xml version="1.0" encoding="UTF-8"?>\n${element('testsuites', { name: 'lowrez', ...totalsOf(scripts) }, nested(scripts.map(suiteOf)))}\n`;
