/** Makes the pictures in docs/images from the input scripts: npm run contact-sheet */
import { basename, join } from 'node:path';
import { MODEL_IDS, MODELS, type ModelId } from '../../emu/machines/model.ts';
import { writeOut } from '../../emu/node/files.ts';
import { findScripts } from '../../emu/node/layout.ts';
import { loadScript } from '../../emu/node/load.ts';
import { packColour } from '../../emu/pictures/picture.ts';
import { encodePng } from '../../emu/pictures/png.ts';
import { film } from '../../emu/script/film.ts';
import { Playback } from '../../emu/script/player.ts';
import { SCRIPT_EXTENSION } from '../../emu/script/script.ts';
import { FONTS } from '../../emu/video/fonts.ts';
import { sizeOf, type Frame } from '../../emu/video/frame.ts';
import type { Point } from '../../emu/video/geometry.ts';
import type { Rgb } from '../../emu/video/palette.ts';
import { flattened } from '../../emu/video/rasters.ts';
import { enlarged } from '../../emu/video/sprite.ts';
import { Surface } from '../../emu/video/surface.ts';
import { catalogueOf } from '../scripting/catalogue.ts';
import { BUILT_IN } from '../games/built-in.ts';

const ROOT = join(import.meta.dirname, '../..');
const IMAGES = join(ROOT, 'docs/images');
const GAP = 6;
const [GROUND, LETTERING] = [0, 1];

interface Tile {
  readonly label: string;
  readonly frame: Frame;
}

/** The tiles are all wide, or all upright. With rasters they may have more than 256 colours between them. */
function sheetOf(tiles: readonly Tile[], columns: number, scale: number): Uint8Array {
  const colours: Rgb[] = [
    [32, 33, 38],
    [226, 226, 232],
  ];
  const entryOf = (colour: Rgb): number => {
    const known = colours.findIndex((other) => packColour(other) === packColour(colour));
    return known < 0 ? colours.push(colour) - 1 : known;
  };
  const { width, height } = sizeOf(tiles[0].frame);
  const cell = { width: width + GAP, height: height + GAP + 12 };
  const cornerOf = (index: number): Point => ({
    x: GAP + (index % columns) * cell.width,
    y: GAP + Math.floor(index / columns) * cell.height,
  });
  const labels = new Surface(GAP + columns * cell.width, GAP + Math.ceil(tiles.length / columns) * cell.height);
  labels.clear(GROUND);
  tiles.forEach(({ label }, index) => {
    const { x, y } = cornerOf(index);
    labels.text(FONTS.gem, label, x, y + height + 3, LETTERING);
  });
  const sheet = enlarged(labels, scale);
  const pixels = new Uint16Array(sheet.pixels);
  tiles.forEach(({ frame }, index) => {
    const corner = cornerOf(index);
    const flat = flattened(frame);
    const entries = flat.colours.map(entryOf);
    for (let y = 0; y < height * scale; y++) {
      const start = (corner.y * scale + y) * sheet.width + corner.x * scale;
      for (let x = 0; x < width * scale; x++)
        pixels[start + x] = entries[flat.pixels[Math.floor(y / scale) * width + Math.floor(x / scale)]];
    }
  });
  return encodePng(sheet, pixels, colours);
}

/** Each screen by a name such as `poker/count`, on each machine. */
async function takeScreens(): Promise<Map<string, Map<ModelId, Frame>>> {
  const screens = new Map<string, Map<ModelId, Frame>>();
  for (const file of findScripts(join(ROOT, 'tests/screens')).scripts) {
    const { script, program } = await loadScript(file, catalogueOf(BUILT_IN));
    for (const model of script.machines.length > 0 ? script.machines : MODEL_IDS) {
      for (const { name, frame } of new Playback(script, program, model).finish()) {
        const key = `${basename(file, SCRIPT_EXTENSION)}/${name}`;
        screens.set(key, (screens.get(key) ?? new Map<ModelId, Frame>()).set(model, frame));
      }
    }
  }
  return screens;
}

function save(name: string, content: Uint8Array): void {
  writeOut(join(IMAGES, name), content);
  console.log(`docs/images/${name}: ${Math.ceil(content.length / 1000)} kB`);
}

const screens = await takeScreens();

function tile(screen: string, model: ModelId, label: string): Tile {
  const frame = screens.get(screen)?.get(model);
  if (!frame) throw new Error(`No script in tests/screens takes the shot ${screen}.`);
  return { frame, label };
}

const everything = [...screens]
  .filter(([, frames]) => MODEL_IDS.every((id) => frames.has(id) && !frames.get(id)?.upright))
  .flatMap(([screen]) => MODEL_IDS.map((id) => tile(screen, id, `${screen} ${id}`)));
save('contact-sheet.png', sheetOf(everything, 4 * MODEL_IDS.length, 1));

const highlights = [
  tile('titles/quinzaine', 'st', "Quinzaine's title"),
  tile('xvn/in-play', 'st', 'Quinzaine'),
  tile('xvn-postcard/wide', 'st', 'A postcard for a win'),
  tile('solitree/in-play', 'st', 'Soli-Tree'),
  tile('auldlangsyne/in-play', 'pc', 'Auld Lang Syne'),
  tile('spider/hint', 'st', 'Spider'),
  tile('hexmines/in-play', 'st', 'Hexmines'),
  tile('molecule/in-play', 'st', 'Molecule'),
  tile('finale-montecarlo/still', 'st', "Monte Carlo's finale"),
  tile('desktop/desktop', 'st', "The ST's desktop"),
  tile('desktop/desktop', 'pc', "The PC's desktop"),
  tile('gallery/opened', 'st', 'The High Scores Gallery'),
];
save('games.png', sheetOf(highlights, 3, 2));

const machines = MODEL_IDS.map((id) =>
  tile('pyramid/in-play', id, `${MODELS[id].name}, ${MODELS[id].colours} colours`),
);
save('machines.png', sheetOf(machines, machines.length, 2));

const { script, program } = await loadScript(join(IMAGES, `play${SCRIPT_EXTENSION}`), catalogueOf(BUILT_IN));
const playback = new Playback(script, program);
save('play.gif', film(playback.machine, playback.pauses(), 2).gif);
