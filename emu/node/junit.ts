import { escaped } from './markup.ts';
import type { ExpectationResult } from './play.ts';
import { describeCheck, hasFailed, summaryOf } from './reference.ts';
import type { RunResult, ScriptResult, ShotResult } from './runner.ts';
import { titleOf } from './text-report.ts';

interface Details {
  readonly type?: string;
  readonly message: string;
  readonly text?: string;
}

export interface TestCase {
  readonly name: string;
  readonly file?: string;
  readonly line?: number;
  readonly failure?: Details;
  readonly error?: Details;
  /** A remark on a case that passed. */
  readonly output?: string;
}

interface TestSuite {
  readonly name: string;
  readonly seconds: number;
  readonly cases: readonly TestCase[];
}

function element(name: string, attributes: Record<string, string | number | undefined>, content = ''): string {
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([key, value]) => ` ${key}="${escaped(String(value))}"`);
  return `<${name}${written.join('')}${content ? `>${content}</${name}>` : '/>'}`;
}

const nested = (children: readonly string[]): string => `\n${children.join('\n')}\n`;

function totalsOf(suites: readonly TestSuite[]): Record<string, string | number> {
  const cases = suites.flatMap((suite) => suite.cases);
  return {
    tests: cases.length,
    failures: cases.filter(({ failure }) => failure).length,
    errors: cases.filter(({ error }) => error).length,
    time: suites.reduce((sum, { seconds }) => sum + seconds, 0).toFixed(3),
  };
}

function detailsOf({ failure, error, output }: TestCase): string {
  const details = failure ?? error;
  if (!details) return output ? element('system-out', {}, escaped(output)) : '';
  const { type, message, text = message } = details;
  return element(failure ? 'failure' : 'error', { type, message }, escaped(text));
}

function suiteElement(suite: TestSuite): string {
  const cases = suite.cases.map((test) =>
    element('testcase', { classname: suite.name, name: test.name, file: test.file, line: test.line }, detailsOf(test)),
  );
  return element('testsuite', { name: suite.name, ...totalsOf([suite]) }, nested(cases));
}

export const junitDocument = (suites: readonly TestSuite[]): string =>
  `<?xml version="1.0" encoding="UTF-8"?>\n${element('testsuites', { name: 'lowrez', ...totalsOf(suites) }, nested(suites.map(suiteElement)))}\n`;

function caseOf(file: string, shot: ShotResult): TestCase {
  const names = { name: titleOf(shot), file, line: shot.line };
  if (shot.outcome === 'matched') return names;
  const text = describeCheck(shot);
  if (!hasFailed(shot)) return { ...names, output: text };
  return { ...names, failure: { type: shot.difference?.kind ?? shot.outcome, message: summaryOf(shot), text } };
}

const expectationCase = (file: string, step: ExpectationResult): TestCase => ({
  // A script may expect the same thing twice, and CI services go by a case's name.
  name: `line ${step.line}: ${titleOf(step)}`,
  file,
  line: step.line,
  ...(step.failure !== undefined && { failure: { type: 'expectation', message: step.failure } }),
});

const suiteOf = ({ file, shots, expectations = [], errors, seconds }: ScriptResult): TestSuite => ({
  name: file,
  seconds,
  cases: [
    ...shots.map((shot) => caseOf(file, shot)),
    ...expectations.map((step) => expectationCase(file, step)),
    ...errors.map((message, index) => ({ name: `error ${index + 1}`, file, error: { message } })),
  ],
});

/** JUnit XML, with a suite for each script and a case for each shot and each expectation on each machine. */
export const junitReport = ({ scripts }: RunResult): string => junitDocument(scripts.map(suiteOf));
