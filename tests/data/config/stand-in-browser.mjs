// Stands in for Chromium. STAND_IN_PLAN lists what it does at each start, the last entry standing for all later ones:
// fail (leaves at once), hang (no heartbeat, and deaf to SIGTERM) or work.
import { spawn } from 'node:child_process';
import { appendFileSync, readdirSync, readFileSync } from 'node:fs';

const { STAND_IN_LOG: log = '', STAND_IN_PLAN: plan = 'work' } = process.env;
const flags = process.argv.slice(2);
const profile = flags.find((flag) => flag.startsWith('--user-data-dir='))?.split('=')[1];
const starts = readFileSync(log, 'utf8').split('\n').length - 1;
const conduct = plan.split(' ')[starts] ?? plan.split(' ').at(-1);

const helper = spawn('sleep', ['120'], { stdio: 'ignore' });
if (conduct === 'hang') process.on('SIGTERM', () => {});
const found = profile ? readdirSync(profile) : [];
appendFileSync(log, `${JSON.stringify({ pid: process.pid, helper: helper.pid, flags, found })}\n`);

const beat = () => fetch(new URL('heartbeat', flags.at(-1)), { method: 'POST' }).catch(() => {});
if (conduct === 'fail') {
  console.error('Missing X server or $DISPLAY');
  process.exit(1);
}
if (conduct === 'work') setInterval(beat, 100);
