// Has netpbm, DOSBox and Hatari show our files, and compares what they show with our PNG:
// npm run oracles [-- GAME... NAME.script...]
// Only netpbm reads the pictures here, so no fault in our own readers can hide one in our writers.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { MODEL_IDS } from '../../emu/machines/model.ts';
import { encodePicture } from '../../emu/pictures/formats.ts';
import { hardwareFrame, type Frame } from '../../emu/video/frame.ts';
import type { StPalette } from '../../emu/video/palette.ts';
import { GAME_IDS } from '../../src/games/rulebook.ts';
import { rasterScreens, SCRIPTS } from './raster-screens.ts';

const TOOLS = {
  always: ['pngtopnm', 'pcxtoppm', 'pamdepth'],
  games: ['pi1toppm', 'neotoppm', 'xwdtopnm', 'dosbox', 'nasm', 'Xvfb'],
  scripts: ['pamflip', 'hatari', 'm68k-linux-gnu-as'],
};
const DEAL = '617';
const SAMPLES = 320 * 200 * 3;

function refuse(message: string): never {
  console.error(message);
  process.exit(2);
}

const named = process.argv.slice(2);
const games = named.length > 0 ? named.filter((name) => !name.endsWith('.script')) : GAME_IDS;
const scriptNamed = (name: string) =>
  SCRIPTS.find((file) => basename(file) === basename(name)) ?? refuse(`There is no ${name} in tests/screens.`);
const scripts = named.length > 0 ? named.filter((name) => name.endsWith('.script')).map(scriptNamed) : SCRIPTS;
const unknown = games.find((game) => !GAME_IDS.includes(game));
if (unknown) refuse(`There is no game "${unknown}". The games are ${GAME_IDS.join(', ')}.`);
const needed = [TOOLS.always, games.length > 0 ? TOOLS.games : [], scripts.length > 0 ? TOOLS.scripts : []].flat();
const lacking = needed.filter((tool) => !existsSync(`/usr/bin/${tool}`));
if (lacking.length > 0)
  refuse(
    `Not in /usr/bin: ${lacking.join(', ')}. On Debian: apt-get install netpbm dosbox nasm xvfb hatari binutils-m68k-linux-gnu`,
  );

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

function written(name: string, bytes: Uint8Array) {
  const file = join(folder, name);
  writeFileSync(file, bytes);
  return file;
}

/** Hatari shows level n as 34n, so its picture is brought to our levels. Any other value would differ. */
function inHatari(name: string, frame: Frame, words: readonly number[]) {
  const { pixels, palette } = hardwareFrame(frame);
  const picture = written(`${name}.pi1`, encodePicture({ pixels, palette }, 'pi1'));
  const palettes = written(`${name}.bin`, Buffer.from(Uint16Array.from(words).buffer).swap16());
  execFileSync(join(import.meta.dirname, 'st-in-hatari.sh'), [picture, `${picture}.png`, palettes]);
  const shown = netpbm('pngtopnm', `${picture}.png`);
  const samples = samplesOf(shown);
  samples.set(samples.map((sample) => (sample % 34 === 0 ? Math.round((sample / 34) * (255 / 7)) : 1)));
  return shown;
}

let screens = 0;
for await (const { name, frame } of scripts.length > 0 ? rasterScreens(scripts) : []) {
  const stem = name.replaceAll(' ', '.');
  const seen = netpbm('pngtopnm', written(`${stem}.png`, encodePicture(frame, 'png')));
  const ours = frame.upright ? execFileSync('/usr/bin/pamflip', ['-ccw'], { input: seen }) : seen;
  const words = (frame.rasters as StPalette[]).flatMap((palette) => palette.words);
  const pixels = differingPixels(ours, inHatari(stem, frame, words));
  verdict(pixels === 0, `${name}, with its rasters in Hatari`, pixels);
  const inPcx = differingPixels(ours, netpbm('pcxtoppm', written(`${stem}.pcx`, encodePicture(frame, 'pcx'))));
  verdict(inPcx === 0, `${name}, .pcx in netpbm`, inPcx);
  if (screens++ > 0) continue;
  // The control: the test card's line 10 is all of entry 0, so one flipped bit of that must show as one line.
  const spoilt = differingPixels(ours, inHatari(stem, frame, words.with(10 * 16, words[10 * 16] ^ 1)));
  verdict(spoilt === 320, "  the same with one bit of one line's palette flipped", spoilt);
}

console.log(`${checks - failures} of ${checks} checks passed.`);
if (failures === 0) rmSync(folder, { recursive: true });
else console.log(`The files are in ${folder}`);
process.exitCode = failures === 0 ? 0 : 1;
