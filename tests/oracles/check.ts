// Has netpbm and DOSBox show our files, and compares what they show with our PNG: npm run oracles [-- GAME...]
// Only netpbm reads the pictures here, so no fault in our own readers can hide one in our writers.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { MODEL_IDS } from '../../emu/machines/model.ts';
import { GAME_IDS } from '../../src/games/rulebook.ts';

const TOOLS = ['pngtopnm', 'pi1toppm', 'neotoppm', 'pcxtoppm', 'pamdepth', 'xwdtopnm', 'dosbox', 'nasm', 'Xvfb'];
const DEAL = '617';
const SAMPLES = 320 * 200 * 3;

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

const lacking = TOOLS.filter((tool) => !existsSync(`/usr/bin/${tool}`));
if (lacking.length > 0)
  refuse(`Not in /usr/bin: ${lacking.join(', ')}. On Debian: apt-get install netpbm dosbox nasm xvfb`);
const games = process.argv.length > 2 ? process.argv.slice(2) : GAME_IDS;
const unknown = games.find((game) => !GAME_IDS.includes(game));
if (unknown) refuse(`There is no game "${unknown}". The games are ${GAME_IDS.join(', ')}.`);

const folder = mkdtempSync(join(tmpdir(), 'lowrez-oracles-'));
/** LOWREZ_COMMAND names another build to check. */
const COMMAND = process.env.LOWREZ_COMMAND ?? join(import.meta.dirname, '../../dist/lib/lowrez.js');

function shot(game: string, machine: string, format: string) {
  const file = join(folder, `${game}.${machine}.${format}`);
  const words = ['shot', '--game', game, '--deal', DEAL, '--machine', machine, '--out', file, '--json'];
  const printed = execFileSync(process.execPath, [COMMAND, ...words], { encoding: 'utf8' });
  return { file, ...JSON.parse(printed) };
}

const netpbm = (tool: string, file: string) =>
  execFileSync('/usr/bin/pamdepth', ['255'], { input: execFileSync(`/usr/bin/${tool}`, ['-quiet', file]) });

function oracle(script: string, file: string, ...settings: string[]) {
  execFileSync(join(import.meta.dirname, script), [file, `${file}.ppm`, ...settings]);
  return readFileSync(`${file}.ppm`);
}

const hex = (value: number, digits = 1) => value.toString(16).padStart(digits, '0');

const PCX = { format: 'pcx', by: 'netpbm', show: ({ file }) => netpbm('pcxtoppm', file) };
const VIEWERS = {
  st: [
    { format: 'pi1', by: 'netpbm', show: ({ file }) => oracle('pi1-to-ppm.sh', file) },
    { format: 'neo', by: 'netpbm', show: ({ file }) => netpbm('neotoppm', file) },
    PCX,
  ],
  pc: [
    {
      format: 'bin',
      by: 'DOSBox',
      show: ({ file, palette }) => oracle('tandy9-to-ppm.sh', file, palette.map((colour) => hex(colour)).join('')),
    },
    PCX,
  ],
  cga: [
    {
      format: 'bin',
      by: 'DOSBox',
      show: ({ file, colourSelect, mode }) => oracle('cga4-to-ppm.sh', file, hex(colourSelect, 2), String(mode)),
    },
    PCX,
  ],
};

function samplesOf(ppm: Buffer) {
  if (!/^P6\s320\s200\s255\s$/.test(ppm.subarray(0, -SAMPLES).toString('latin1')))
    throw new Error('The picture is not a 320×200 PPM.');
  return ppm.subarray(-SAMPLES);
}

function differingPixels(first: Buffer, second: Buffer) {
  const [ours, theirs] = [first, second].map(samplesOf);
  let count = 0;
  for (let at = 0; at < SAMPLES; at += 3) if (ours.compare(theirs, at, at + 3, at, at + 3) !== 0) count++;
  return count;
}

let [checks, failures] = [0, 0];
function verdict(passed: boolean, what: string, pixels: number) {
  checks++;
  if (!passed) failures++;
  console.log(`${passed ? 'ok  ' : 'FAIL'} ${what}: ${pixels} pixels differ`);
}

for (const game of games) {
  for (const machine of MODEL_IDS) {
    const ours = netpbm('pngtopnm', shot(game, machine, 'png').file);
    for (const [index, { format, by, show }] of VIEWERS[machine].entries()) {
      const made = shot(game, machine, format);
      const pixels = differingPixels(ours, show(made));
      verdict(pixels === 0, `${game} on ${machine}, .${format} in ${by}`, pixels);
      if (game !== games[0] || index > 0) continue;
      // The control: one flipped bit of video memory must show as one pixel.
      const bytes = readFileSync(made.file);
      bytes[4000] ^= 1;
      writeFileSync(made.file, bytes);
      const spoilt = differingPixels(ours, show(made));
      verdict(spoilt === 1, '  the same with one bit flipped', spoilt);
    }
  }
}

console.log(`${checks - failures} of ${checks} checks passed.`);
if (failures === 0) rmSync(folder, { recursive: true });
else console.log(`The files are in ${folder}`);
process.exitCode = failures === 0 ? 0 : 1;
