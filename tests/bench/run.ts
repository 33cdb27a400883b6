// Runs every benchmark, or those named, each in a process of its own: npm run bench -- poker xvn [--jobs N]
import { spawnSync } from 'node:child_process';
import { existsSync, readdirSync } from 'node:fs';
import { cpus } from 'node:os';
import { fileURLToPath } from 'node:url';
import { JOBS, WORDS } from '../../src/tools/spread.ts';
import { THREAD_CLOCK } from './measure.ts';

const SUFFIX = '.bench.ts';
const known = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const chosen = WORDS.length > 0 ? WORDS : known;
const jobs = existsSync(THREAD_CLOCK) ? JOBS : 1;

const unknown = chosen.find((name) => !known.includes(name));
if (unknown) {
  console.error(`There is no benchmark "${unknown}". The benchmarks are ${known.join(', ')}.`);
  process.exit(2);
}

console.log(`${cpus()[0].model}, Node ${process.versions.node}, --jobs ${jobs}`);
for (const name of chosen) {
  console.log(`\n${name}`);
  const script = fileURLToPath(new URL(name + SUFFIX, import.meta.url));
  const words = ['--import', 'tsx', script, '--jobs', String(jobs)];
  if (spawnSync(process.execPath, words, { stdio: 'inherit' }).status !== 0) process.exitCode = 1;
}
