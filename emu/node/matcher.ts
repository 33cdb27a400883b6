/** What `toMatchScreen` does in any test runner. */
import { existsSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { checkShotName } from '../script/actions.ts';
import { looseName } from './layout.ts';
import {
  checkSubject,
  describeCheck,
  hasFailed,
  ignoreInGit,
  type Check,
  type ScreenOptions,
  type Update,
} from './reference.ts';
import { subjectOf } from './subject.ts';

export interface Runner {
  /** Undefined if the runner cannot tell which test this is. */
  readonly test?: string;
  readonly testFile: string;
  readonly update: Update;
  /** Sets apart the references of one test that runs in several configurations. */
  readonly variant?: string;
  /** The command that accepts a change. */
  readonly accepting: string;
  /** Records that this test takes the reference of that key, and gives the test that took it first. */
  readonly claim: (key: string) => string | undefined;
  /** The references that this run of this test has passed with already. */
  readonly passed: Set<string>;
}

export interface Match {
  readonly check: Check;
  readonly pass: boolean;
  readonly message: () => string;
}

export function matchScreen(runner: Runner, received: unknown, name: string, options: ScreenOptions = {}): Match {
  if (typeof name !== 'string') throw new TypeError('toMatchScreen needs a name for the screen.');
  const subject = subjectOf(received, 'toMatchScreen');
  const { as, crop, ignore } = options;
  const folder = join(dirname(runner.testFile), '__screens__');
  const parts = [checkShotName(name), runner.variant, subject.model ?? as];
  const stem = join(basename(runner.testFile), parts.filter(Boolean).join('.'));
  const [reference, failures] = [join(folder, `${stem}.png`), join(folder, 'failures')];

  const key = looseName(reference);
  const first = runner.claim(key);
  if (first !== undefined && runner.test !== undefined && first !== runner.test)
    throw new Error(
      `Another test in this file already has a screen called "${name}"${subject.model ? ' on this machine' : ''}.`,
    );
  // A test may check that a screen has come back, but one name cannot hold two pictures.
  const isAgain = runner.passed.has(key);
  const update = isAgain ? 'none' : runner.update;

  try {
    const check = checkSubject(subject, { as, crop, ignore, reference, evidence: join(failures, stem), update });
    const pass = !hasFailed(check);
    if (pass) runner.passed.add(key);
    const advice = isAgain
      ? `The name "${name}" is used twice, for different screens. If both are right, give each its own name.`
      : `To accept it, run ${runner.accepting}.`;
    return { check, pass, message: () => `${describeCheck(check)}\n${advice}` };
  } finally {
    if (existsSync(failures)) ignoreInGit(failures);
  }
}
