// The recorder on somebody else's page, which has only the library.
import { execFileSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { build, type Rolldown } from 'vite';
import { writeOut } from '../../emu/node/files.ts';
import { COMMAND } from '../commands/built.ts';
import { expect } from './app.ts';
import { test } from './delivery-host.ts';
import { saveRecording } from './recording.ts';

/** Its picture depends on the seed, the disk, the tick of every key and that of an answer from outside. */
const PROGRAM = `export default (machine, { seed, answers }) => {
  const lines = ['seed ' + seed, 'disk ' + machine.disk.read('NOTE'), 'began ' + machine.ticks];
  return {
    input(event) {
      if (event.type === 'down') lines.push('click ' + machine.mouse.x);
      if (event.type !== 'keydown') return;
      lines.push(event.key + ' ' + machine.ticks);
      answers.request(() => lines.push('answer ' + machine.ticks));
    },
    draw: (screen) => lines.forEach((line, row) => screen.text(machine.font, line, 0, 8 * row, 1)),
  };
};`;

const PAGE = `<body style="position: fixed; inset: 0; margin: 0"><script type="module">
import { Disk } from 'lowrez-patience/machine';
import { recordProgram } from 'lowrez-patience/web';
import program from './notes.mjs';
const disk = new Disk(new Map([['NOTE', 'kept']]));
window.recording = await recordProgram(document.body, program, { path: './notes.mjs', model: 'cga', seed: 9, disk });
</script></body>`;

test("a program's own page records a script that lowrez test replays", async ({ host, page, visitor }) => {
  const path = (name = '') => test.info().outputPath('project', name);
  writeOut(path('notes.mjs'), PROGRAM);
  writeOut(path('index.html'), PAGE);
  const alias = { 'lowrez-patience': fileURLToPath(new URL('../../dist/lib', import.meta.url)) };
  const settings = { base: './', logLevel: 'error', resolve: { alias }, build: { write: false } } as const;
  const { output } = (await build({ ...settings, configFile: false, root: path() })) as Rolldown.RolldownOutput;
  host.site = new Map(output.map((file) => [file.fileName, file.type === 'chunk' ? file.code : String(file.source)]));

  await page.goto(visitor.address);
  await expect(page.locator('#recorder')).toContainText('Recording');
  await page.mouse.click(400, 300);
  await page.keyboard.press('a');
  await expect.poll(() => page.evaluate('recording.script()')).toContain('answer 1');
  page.once('dialog', (dialog) => void dialog.accept('typed'));
  await page.keyboard.press('F6');
  await expect(page.locator('#recorder')).toContainText('Took shot 1');
  const [download] = await Promise.all([page.waitForEvent('download'), page.keyboard.press('F7')]);
  expect(download.suggestedFilename()).toBe('recording.script');

  const script = await saveRecording(page, 'recording', path('screens'), 'cga');
  expect(script).toMatch(/^program "\.\/notes\.mjs"$.*^seed 9$.*^disk NOTE "kept"$/ms);
  const said = execFileSync(process.execPath, [COMMAND, 'test', 'screens', '--ci'], { cwd: path(), encoding: 'utf8' });
  expect(said).toContain(': 1 matched.');

  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], 'recording.script'));
    window.dispatchEvent(new DragEvent('drop', { dataTransfer }));
  }, script);
  await expect(page.locator('#recorder')).toContainText('Replayed. Shots: 1', { timeout: 30_000 });
});
