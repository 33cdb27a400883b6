// npm run soak -- [simulated days] [minutes in Chromium] [seed]
import type { Check } from './checks.ts';
import { runInChromium } from './real.ts';
import { simulate } from './simulated.ts';

const [days = 7, minutes = 20, seed = 1] = process.argv.slice(2).map(Number);

function report(title: string, checks: Check[]) {
  console.log(title);
  for (const { passed, text } of checks) console.log(`  ${passed ? 'ok  ' : 'FAIL'} ${text}`);
  if (checks.some(({ passed }) => !passed)) process.exitCode = 1;
}

const simulated = await simulate(days, seed);
report(`${days} simulated days, in ${Math.round(process.uptime())} s`, simulated.checks);
if (minutes > 0) report(`${minutes} minutes in Chromium`, await runInChromium(minutes, seed, simulated));
