// The set-up of every suite that uses dist/, so that none runs against an old build.
import { execSync } from 'node:child_process';

export default function build() {
  execSync('npm run --silent build', { cwd: new URL('..', import.meta.url), stdio: 'inherit', env: environment() });
}

/** A test runner sets NODE_ENV, which would make this a development build. */
const environment = () => ({ ...process.env, NODE_ENV: undefined });
