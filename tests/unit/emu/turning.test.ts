import { readFileSync } from 'node:fs';
import { GifReader } from 'omggif';
import { describe, expect, test } from 'vitest';
import { click, press, tap } from '../../../emu/input/gestures.ts';
import { Machine } from '../../../emu/machine.ts';
import { MODELS } from '../../../emu/machines/model.ts';
import { decodePicture, encodePicture } from '../../../emu/pictures/formats.ts';
import { GifEncoder } from '../../../emu/pictures/gif.ts';
import { encodePng } from '../../../emu/pictures/png.ts';
import { parseScript } from '../../../emu/script/parse.ts';
import { Playback } from '../../../emu/script/player.ts';
import { Recorder, writeHeading } from '../../../emu/script/recorder.ts';
import { USUAL_CONDITIONS } from '../../../emu/script/script.ts';
import { DISPLAYS } from '../../../emu/video/display.ts';
import { hardwareFrame } from '../../../emu/video/frame.ts';
import { rect, UPRIGHT_SCREEN } from '../../../emu/video/geometry.ts';
import { pixelsFromMemory } from '../../../emu/video/memory.ts';
import { enlarged } from '../../../emu/video/sprite.ts';
import { deviceToPicture, fitPicture, isTall, pictureToDevice } from '../../../emu/web/presenter/layout.ts';
import { folderWith, lowrez } from '../kit/helpers.ts';

/** It marks its top right corner, and lists what it hears. */
function corner(hasUprightLayout: boolean, heard: string[] = []) {
  return (machine: Machine) => ({
    hasUprightLayout,
    draw: (screen) => screen.plot(screen.width - 1, 0, 3),
    input: (event) => heard.push(Object.values(event).join(' ')),
    monitorTurned: () => heard.push(`turned ${machine.bounds.width} at ${machine.ticks}`),
    sideButtons: () => [{ id: 'fire', label: 'Fire' }],
    pressSideButton: (id) => heard.push(`${id} at ${machine.ticks}`),
  });
}

function uprightFrame() {
  const machine = new Machine({ turned: true });
  machine.run(corner(true));
  return machine.frame();
}

test('a program with an upright layout draws and takes input in 200×320, and a turn lets go of its button', () => {
  const [machine, heard] = [new Machine(), []];
  machine.run(corner(true, heard));
  machine.input({ type: 'down', button: 'left' });
  machine.turn(true);
  machine.input({ type: 'move', x: 999, y: 999, touch: true });
  expect(heard).toEqual(['down left', 'leave', 'turned 200 at 0', 'move 199 319 true']);
  expect([machine.mouse.left, machine.frame().upright, machine.frame().pixels.indexOf(3)]).toEqual([false, true, 199]);
});

test('a program with none keeps its pixels and its input on a turned monitor', () => {
  const [flat, turned] = [false, true].map((isTurned) => {
    const [machine, heard] = [new Machine(), [] as string[]];
    machine.run((made) => ({ ...corner(false, heard)(made), monitorTurned: undefined }));
    machine.turn(isTurned);
    click(machine, { x: 300, y: 999 });
    return [machine.frame(), heard];
  });
  expect(turned).toEqual(flat);
});

describe('an upright frame', () => {
  test("lies on its side in the machine's own formats, with its top at the left", () => {
    const frame = uprightFrame();
    const held = hardwareFrame(frame).pixels;
    expect([held.indexOf(3), held.lastIndexOf(3)]).toEqual([0, 0]);
    expect(pixelsFromMemory(encodePicture(frame, 'bin'), 'st')).toEqual(held);
    for (const format of ['pi1', 'neo', 'pcx'] as const)
      expect(decodePicture(encodePicture(frame, format)).indexed?.pixels).toEqual(held);
  });

  test('stands in a PNG, which is read back from an enlargement too', () => {
    const frame = uprightFrame();
    const large = enlarged({ ...UPRIGHT_SCREEN, pixels: frame.pixels }, 2);
    for (const bytes of [encodePicture(frame, 'png'), encodePng(large, large.pixels, frame.palette.colours)])
      expect(decodePicture(bytes)).toMatchObject({ width: 200, height: 320, indexed: { pixels: frame.pixels } });
  });

  test('stands in a GIF, where a later wide frame keeps its place in memory', () => {
    const [encoder, frame] = [new GifEncoder(), uprightFrame()];
    for (const each of [frame, hardwareFrame(frame)]) encoder.add(() => each, 1);
    const gif = new GifReader(encoder.finish());
    expect([gif.width, gif.height, gif.numFrames()]).toEqual([200, 320, 1]);
  });
});

test.each(DISPLAYS)(
  'in %s, at any rotation, an upright picture is tall and its corners are where they are seen',
  (display) => {
    for (const rotation of [0, 90, 180, 270] as const) {
      const settings = { display, rotation, overscan: 0 };
      const area = rotation % 180 ? rect(0, 0, 1920, 1080) : rect(0, 0, 1080, 1920);
      const layout = fitPicture(area, settings, MODELS.pc, true);
      expect([isTall(area, settings), isTall(layout.screen, settings)]).toEqual([true, true]);
      const seen = pictureToDevice(layout, { x: 10, y: 20 });
      const quarter = [seen.x > area.width / 2, seen.y > area.height / 2].map(Number).join('');
      expect(quarter).toBe({ 0: '00', 90: '10', 180: '11', 270: '01' }[rotation]);
      expect(deviceToPicture(layout, seen)).toEqual({ x: expect.closeTo(10, 1), y: expect.closeTo(20, 1) });
    }
  },
);

test('a recording keeps turns and side buttons, on their ticks', () => {
  const conditions = { turned: true, touchScreen: true };
  const [machine, heard, heardAgain] = [new Machine(conditions), [], []];
  const recorder = new Recorder(machine, writeHeading({ ...USUAL_CONDITIONS, ...conditions, program: 'corner' }));
  machine.run(corner(true, heard));
  for (const act of [() => tap(machine, { x: 5, y: 310 }), () => tap(machine, 'fire'), () => machine.turn(false)]) {
    machine.advance(7);
    act();
  }
  press(machine, 'a');
  new Playback(parseScript(recorder.text()), corner(true, heardAgain)).finish();
  expect(heard).toEqual(expect.arrayContaining(['move 5 310 true', 'fire at 14', 'turned 320 at 21']));
  expect(heardAgain).toEqual(heard);
});

test.each([
  ['click 10,250', /:1: y is a whole number from 0 to 199/],
  ['screen upright\nclick 250,10', /:2: 250,10 is off the screen, which is 200×320 here/],
  ['turn upright\nshot a ignore 250,0,5,5', /:2: 250,0 is off the screen/],
  ['turn sideways', /:1: "sideways" is not a screen. Use wide, upright/],
  ['button fire', /:1: There is no side button "fire" now. Add the setting "device touch"/],
])('the script %j is refused with its line', (text, message) => {
  expect(() => new Playback(parseScript(text), corner(true)).finish()).toThrow(message);
});

test('the kit writes, compares and reports upright screens, and shot takes the same', async () => {
  const script = (deal: number) => `screen upright\ndevice touch\ngame solitree\ndeal ${deal}\nsettle\nshot fresh\n`;
  const path = folderWith({ 'a.script': script(1) });
  const reference = path('references/a/fresh.png');
  expect((await lowrez('test', path())).status).toBe(0);
  await lowrez('shot', '--game', 'solitree', '--deal', '1', '--upright', '--touch', '--out', path('shot.png'));
  expect(decodePicture(readFileSync(path('shot.png')))).toMatchObject({ width: 200, height: 320 });
  expect((await lowrez('diff', reference, path('shot.png'))).status).toBe(0);

  const changed = folderWith({
    'a.script': script(2),
    'references/a/fresh.png': readFileSync(reference),
    'b.script': script(1).replace('upright', 'wide'),
    'references/b/fresh.png': readFileSync(reference),
    'references/a/gone.png': readFileSync(reference),
  });
  const { status, output } = await lowrez('test', changed());
  expect([status, output]).toEqual([1, expect.stringContaining('is 200×320, and the screen is 320×200')]);
  expect(output).toContain('gone.png');
  expect(decodePicture(readFileSync(changed('failures/a/fresh.diff.png')))).toMatchObject({ width: 200 });
  expect(readFileSync(changed('failures/report.html'), 'utf8')).toContain(
    '"size":{"x":0,"y":0,"width":200,"height":320}',
  );
});
