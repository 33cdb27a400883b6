// lowrez diff on two folders, beside odiff's server and reg-cli.
import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync } from 'node:fs';
import { createRequire } from 'node:module';
import { availableParallelism, loadavg, tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { folderMaker } from './diff-folders.ts';
import { cpuSeconds, median, range, report, target } from './measure.ts';
import { peerFolder } from './peers.ts';

const [ODIFF, REG_CLI] = ['odiff-bin@4.5.0', 'reg-cli@0.18.16'];
const { ODiffServer } = createRequire(import.meta.url)(peerFolder(ODIFF));
const REG = join(peerFolder(REG_CLI), 'dist/cli.js');
const LOWREZ = fileURLToPath(new URL('../../dist/lib/lowrez.js', import.meta.url));
const [PAIRS, ROUNDS] = [300, 3];
const CORES = availableParallelism();

const root = mkdtempSync(join(tmpdir(), 'lowrez-bench-'));
const folderOf = folderMaker(root);

/** Of this process and of all under it that have ended. Linux alone tells the latter, in hundredths of a second. */
function familySeconds() {
  if (!existsSync('/proc/self/stat')) return NaN;
  const [user, system] = readFileSync('/proc/self/stat', 'utf8').split(') ')[1].split(' ').slice(13, 15).map(Number);
  return cpuSeconds() + (user + system) / 100;
}

const node = (...words: string[]) => spawnSync(process.execPath, words, { encoding: 'utf8', maxBuffer: 2 ** 28 });

// Each gives the names of the pictures that it found changed.

const lowrez =
  (...flags: string[]) =>
  (expected, actual) =>
    Array.from(
      node(LOWREZ, 'diff', expected, actual, ...flags).stdout.matchAll(/^changed +(\S+):/gm),
      ([, name]) => name,
    );

/** It is driven from this process, so unlike ours its time has no start of Node in it. Every request is sent at once. */
const odiff = (count: number) => async (expected, actual) => {
  const servers = range(1, count).map(() => new ODiffServer());
  const names = readdirSync(expected);
  const results = await Promise.all(
    names.map((name, place) =>
      servers[place % count].compare(join(expected, name), join(actual, name), join(root, `odiff-${name}`), {
        threshold: 0,
      }),
    ),
  );
  await Promise.all(
    servers.map((server) => {
      const ended = once(server.process.removeAllListeners('exit'), 'exit');
      server.stop();
      return ended;
    }),
  );
  return names.filter((_, place) => !results[place].match);
};

function regCli(expected, actual) {
  const summary = join(root, 'reg.json');
  node(REG, actual, expected, join(root, 'reg'), '--json', summary, '--concurrency', String(CORES));
  return JSON.parse(readFileSync(summary, 'utf8')).failedItems;
}

async function timeOnce(compare, [expected, actual]: string[]) {
  const [began, used] = [performance.now(), familySeconds()];
  const found = await compare(expected, actual);
  const time = { wall: (performance.now() - began) / 1000, cpu: familySeconds() - used };
  const wanted = readdirSync(expected).filter((name) => parseInt(name) % 10 === 0);
  if (String(found.sort()) !== String(wanted.sort()))
    throw new Error(`A program found ${found.length} changed pictures, and not the right ${wanted.length}.`);
  return time;
}

/** Medians. The programs take turns, so that a busy moment slows them alike. */
async function race(folders: string[], programs: Record<string, unknown>) {
  const times = Object.keys(programs).map(() => []);
  for (let round = 0; round < ROUNDS; round++)
    for (const [place, compare] of Object.values(programs).entries())
      times[place].push(await timeOnce(compare, folders));
  return Object.keys(programs).map((name, place) => {
    const [wall, cpu] = ['wall', 'cpu'].map((clock) => median(times[place].map((time) => time[clock])));
    report(`  ${name}`, `${wall.toFixed(2)} s${Number.isNaN(cpu) ? '' : `, ${cpu.toFixed(2)} s of processor time`}`);
    return { wall, cpu };
  });
}

async function compareWithPeers(title: string, folders: string[], hasRegCli: boolean) {
  report(title, `${PAIRS} pairs, a tenth changed`);
  const [ours, , one, many] = await race(folders, {
    'lowrez diff': lowrez(),
    'lowrez diff --report, which draws the differences as the peers do': lowrez('--report', join(root, 'report.html')),
    [`${ODIFF}, its server`]: odiff(1),
    [`${ODIFF}, a server on each core`]: odiff(CORES),
  });
  // It does not wait for its own processes, so their processor time cannot be read.
  if (hasRegCli) report(`  ${REG_CLI}, once`, `${(await timeOnce(regCli, folders)).wall.toFixed(2)} s`);
  const ratio = (theirs: number, own: number) => (theirs / own).toFixed(1);
  const figure =
    `${ratio(one.wall, ours.wall)} times as fast as odiff's server (${ratio(one.cpu, ours.cpu)} by processor time), ` +
    `and ${ratio(many.wall, ours.wall)} times one on each core`;
  return { figure, isFaster: ours.wall <= one.wall };
}

const PEAK = 'data:text/javascript,process.on("exit",()=>console.error(process.resourceUsage().maxRSS))';

async function growth(count: number) {
  const folders = [folderOf('tight', count), folderOf('loose', count, true)];
  const [{ wall }] = await race(folders, { [`${count} pairs`]: lowrez() });
  const peaks = [[], ['--jobs', '1']].map(
    (flags) =>
      parseInt(
        node('--import', PEAK, LOWREZ, 'diff', ...folders, ...flags)
          .stderr.trim()
          .split('\n')
          .at(-1),
      ) / 1024,
  );
  report('    peak memory', `${peaks[0].toFixed(0)} MB, or ${peaks[1].toFixed(0)} MB with --jobs 1`);
  return { wall, memory: peaks[0] };
}

try {
  report('Load average', loadavg()[0].toFixed(1));
  const starts = range(1, ROUNDS).map(() => {
    const began = performance.now();
    node('--eval', '');
    return performance.now() - began;
  });
  report("Node's own start, which our times include and odiff's do not", `${median(starts).toFixed(0)} ms`);

  const tight = folderOf('tight', PAIRS);
  const main = await compareWithPeers(
    '640×400 RGB, zlib levels 9 and 1',
    [tight, folderOf('loose', PAIRS, true)],
    true,
  );
  target('True colour', main.figure, 'as fast, and towards 3 times', main.isFaster);
  const hard = await compareWithPeers(
    '640×400, RGB against RGBA with other filters',
    [tight, folderOf('other', PAIRS, true)],
    false,
  );
  target('True colour from two encoders', hard.figure, 'as fast', hard.isFaster);
  const indexed = [folderOf('indexedTight', PAIRS), folderOf('indexedLoose', PAIRS, true)];
  report('Indexed', (await compareWithPeers('320×200 indexed, zlib levels 9 and 1', indexed, true)).figure);

  report('More files', '640×400 RGB');
  const [few, many] = [await growth(PAIRS), await growth(10 * PAIRS)];
  const [time, memory] = [many.wall / few.wall, many.memory / few.memory];
  target('Ten times the files', `${time.toFixed(1)} times the time`, 'at most 10', time <= 10);
  target('Ten times the files', `${memory.toFixed(2)} times the memory`, 'at most 1.5', memory <= 1.5);
} finally {
  rmSync(root, { recursive: true });
}
