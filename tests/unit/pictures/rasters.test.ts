import { GifReader } from 'omggif';
import { describe, expect, test } from 'vitest';
import { GifEncoder } from '../../../emu/pictures/gif.ts';
import { hardwareFrame } from '../../../emu/video/frame.ts';
import { Resampler } from '../../../emu/web/presenter/resampler.ts';
import { checkScreen, comparePictures, decodePicture, pictureOf, readPicture } from '../../../src/library/kit.ts';
import * as m from '../../../src/library/machine.ts';
import { plainFrame } from '../../../emu/web/plain-frame.ts';
import { folderWith, lowrez } from '../kit/helpers.ts';
import { testFrame, testRasters } from './frames.ts';

function running(model, rasters, turned = false) {
  const machine = new m.Machine({ model, turned });
  const draw = (screen) => screen.blit({ ...machine.bounds, pixels: testFrame(machine.model.id).pixels }, 0, 0);
  machine.run(() => ({ hasUprightLayout: true, draw }));
  machine.setRasters(rasters);
  return machine;
}

const packed = ([red, green, blue]) => (red << 16) | (green << 8) | blue;
const unpacked = (rgba) => new Uint32Array(64_000).map((_, at) => packed(rgba.subarray(4 * at, 4 * at + 3)));
const differing = (first, second) => first.reduce((sum, colour, at) => sum + Number(colour !== second[at]), 0);

/** Worked out here, from the lines that were given. */
const coloursOf = ({ pixels, upright }, rasters) =>
  Uint32Array.from(pixels, (value: number, at) =>
    packed(rasters[upright ? 199 - (at % 200) : Math.floor(at / 320)].colours[value]),
  );

describe('setRasters', () => {
  test('lasts until it is undone, the program is replaced or the machine is changed', () => {
    const rasters = testRasters('st');
    const plain = running('st', undefined).frame();
    expect(Object.keys(plain)).toEqual(['pixels', 'palette']);
    const endings = [
      (machine) => machine.setRasters(undefined),
      (machine) => machine.run(() => ({ draw() {} })),
      (machine) => machine.setModel('cga'),
    ];
    for (const end of endings) {
      const machine = running('st', rasters);
      machine.setPalette(plain.palette);
      expect([machine.frame().rasters?.[77], machine.frame().palette]).toEqual([rasters[77], rasters[0]]);
      end(machine);
      expect([Object.keys(machine.frame()), machine.frame().palette]).toEqual([Object.keys(plain), machine.palette]);
    }
  });

  test('keeps a copy, and fades every line', () => {
    const rasters = testRasters('st');
    const machine = running('st', rasters);
    const kept = rasters.splice(0);
    expect(machine.frame().rasters?.[199]).toBe(kept[199]);
    machine.brightness = 0;
    machine.invalidate();
    expect(m.flattened(machine.frame()).colours).toEqual([[0, 0, 0]]);
  });

  test('takes colour-select values on CGA, in the mode that is loaded', () => {
    const machine = new m.Machine({ model: 'cga' });
    machine.setPalette(m.cgaPalette(5, 0));
    machine.setRasters(Array.from({ length: 200 }, (_, y) => y & 63));
    expect(machine.frame().rasters?.[81]).toEqual(m.cgaPalette(5, 17));
  });

  const [st, cga] = [testRasters('st'), testRasters('cga')];
  test.for([
    ['pc', Array(200).fill(m.pcPalette()), 'The pc machine has no rasters'],
    ['st', st.slice(1), 'list of 200 palettes'],
    ['st', st[0], 'list of 200 palettes'],
    ['st', null, 'list of 200 palettes'],
    ['st', Array(200), 'Scanline 0 of the rasters needs a palette made for st'],
    ['st', st.with(9, cga[9]), 'Scanline 9 of the rasters needs a palette made for st'],
    ['st', Array(200).fill(Array(16).fill(0x777)), 'Scanline 0 of the rasters needs a palette made for st'],
    ['st', Array(200).fill(0x777), 'Scanline 0 of the rasters needs a palette made for st'],
    ['cga', cga.with(3, m.cgaPalette(5, 0)), 'Scanline 3 of the rasters changes the mode'],
    ['cga', Array(200).fill(64), 'six bits'],
  ])('refusal %# on %s', ([model, lines, message]) => {
    const machine = new m.Machine({ model });
    expect(() => machine.setRasters(lines)).toThrow(message);
    expect(machine.rasters).toBeUndefined();
    machine.setRasters(undefined);
  });
});

describe.for([
  { model: 'st', kinds: 200, turned: false, isMany: true },
  { model: 'st', kinds: 200, turned: true, isMany: true },
  { model: 'st', kinds: 9, turned: false, isMany: false },
  { model: 'cga', kinds: 200, turned: true, isMany: false },
] as const)('$kinds palettes on $model, turned: $turned', ({ model, kinds, turned, isMany }) => {
  const rasters = testRasters(model, kinds);
  const frame = running(model, rasters, turned).frame();
  const wanted = coloursOf(frame, rasters);

  test('look the same in PNG, PCX, the kit, the page and the painter without WebGL', () => {
    expect(new Set(wanted).size > 256).toBe(isMany);
    const png = decodePicture(m.encodePicture(frame, 'png'));
    expect(png.indexed === undefined).toBe(isMany);
    const { pixels, palette } = plainFrame(frame);
    const onPage = Uint32Array.from(pixels, (entry) => packed(palette[entry]));
    expect([png.rgb, pictureOf(frame).rgb, onPage].map((rgb) => differing(wanted, rgb))).toEqual([0, 0, 0]);

    const held = hardwareFrame(frame);
    const resampler = new Resampler({ width: 320, height: 200 });
    resampler.update(held);
    const lying = [decodePicture(m.encodePicture(frame, 'pcx')).rgb, unpacked(resampler.rgba)];
    const wantedLying = coloursOf({ pixels: held.pixels, upright: false }, rasters);
    expect(lying.map((rgb) => differing(wantedLying, rgb))).toEqual([0, 0]);
  });

  test('look the same in a GIF, as they roll and when they end', () => {
    const rolled = [...rasters.slice(1), rasters[0]];
    const frames = [frame, running(model, rolled, turned).frame(), running(model, undefined, turned).frame()];
    const encoder = new GifEncoder();
    for (const each of frames) encoder.add(() => each, 0.5);
    const reader = new GifReader(encoder.finish());
    const rgba = new Uint8Array(4 * 64_000);
    const shown = [];
    for (let index = 0; index < reader.numFrames(); index++) {
      reader.decodeAndBlitFrameRGBA(index, rgba);
      if (reader.frameInfo(index).delay > 0) shown.push(unpacked(rgba));
    }
    const all = [wanted, coloursOf(frame, rolled), coloursOf(frame, Array(200).fill(frames[2].palette))];
    expect(shown.map((rgb, index) => differing(all[index], rgb))).toEqual([0, 0, 0]);
  });

  test('fail against their reference if one line changes', () => {
    const path = folderWith();
    const check = (each) => checkScreen(each, { reference: path('a.png'), evidence: path('a'), update: 'new' });
    expect([check(frame).outcome, check(frame).outcome]).toEqual(['written', 'matched']);
    const lines = rasters.with(50, rasters[51]);
    const changed = running(model, lines, turned).frame();
    const { difference } = check(changed);
    expect(difference?.pixels).toBe(differing(wanted, coloursOf(frame, lines)));
    expect(difference?.box).toMatchObject(turned ? { x: 149, width: 1 } : { y: 50, height: 1 });
    expect(comparePictures(pictureOf(frame), pictureOf(changed)).pixels).toBe(difference?.pixels);
  });
});

test.for(['pi1', 'neo'] as const)('%s says that it cannot hold rasters', (format) => {
  expect(() => m.encodePicture(running('st', testRasters('st')).frame(), format)).toThrow(/cannot hold .* rasters/);
});

test("shot follows an added program's rasters, and says which files cannot hold them", async () => {
  const path = folderWith({
    'dawn.js': `import { stPalette } from 'lowrez-patience/machine';
      export const about = { id: 'dawn', name: 'Dawn' };
      export default (machine) => {
        machine.setRasters(Array.from({ length: 200 }, (_, y) => stPalette(Array(16).fill(y & 7))));
        return { draw() {} };
      };`,
  });
  const shot = (name, machine = 'st', ...flags) =>
    lowrez('shot', '--add', path('dawn.js'), '--game', 'dawn', '--machine', machine, '--out', path(name), ...flags);
  expect(JSON.parse((await shot('a.png', 'st', '--json')).output).rasters[11].words[0]).toBe(3);
  expect(readPicture(path('a.png')).rgb[15 * 320]).toBe(0x0000ff);
  for (const [name, machine, status, words] of [
    ['a.pi1', 'st', 2, "cannot hold this screen's rasters"],
    ['a.bin', 'st', 0, 'cannot hold the rasters'],
    ['b.png', 'pc', 2, 'The pc machine has no rasters'],
  ]) {
    const result = await shot(name, machine);
    expect([result.status, Object.values(result).join()]).toEqual([status, expect.stringContaining(words)]);
  }
});
