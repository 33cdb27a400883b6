/** Why a screenshot cannot be read exactly, and what to change. */
import { HEIGHT, rect, WIDTH, type Rect } from '../../video/geometry.ts';
import type { Picture } from '../picture.ts';
import { crowdedLine, WIDENINGS, type Hardware, type Widening } from './colours.ts';
import { hatariFrame, isOverscanned } from './hatari.ts';
import { maskOf, sample, screenOf, windowOf, type Layout } from './layout.ts';
import { layoutGroups } from './places.ts';
import { offCentreReadings, readingsOf, type Reading } from './readings.ts';

const NAMES: Readonly<Record<Hardware, string>> = { st: 'an ST', pc: 'a 16-colour PC', cga: 'CGA', vga: 'VGA' };

const MAME = 'in MAME use -snapview native -nosnapbilinear';
const ST_SETTINGS =
  "Take the emulator's own screenshot, with no smoothing or filter: in Hatari press AltGr+G, with --monitor rgb; " +
  `in Steem reset brightness and contrast; ${MAME}.`;
const PC_SETTINGS =
  "Take the emulator's own screenshot, with no smoothing or filter: in DOSBox press Ctrl+F5, or set scaler=none and " +
  `output=surface; in DOSBox Staging set default_image_capture_formats = raw; ${MAME}.`;

const settingsFor = (hardware: Hardware): string => (hardware === 'st' ? ST_SETTINGS : PC_SETTINGS);

export const regionText = ({ x, y, width, height }: Rect): string => `${x},${y},${width},${height}`;

/** A pointer or a drive light covers no more of the machine's pixels than this, each way. */
const LARGEST_OVERLAY = 24;

/** The smallest rectangle round some of the machine's pixels, which are in reading order. */
function boxRound(pixels: readonly number[], width: number): Rect {
  let [left, right] = [width, 0];
  for (const pixel of pixels) [left, right] = [Math.min(left, pixel % width), Math.max(right, pixel % width)];
  const [top, bottom] = [pixels[0], pixels[pixels.length - 1]].map((pixel) => Math.floor(pixel / width));
  return rect(left, top, right - left + 1, bottom - top + 1);
}

function overlayAdvice(box: Rect, hardware: Hardware): string | undefined {
  if (box.width > LARGEST_OVERLAY || box.height > LARGEST_OVERLAY) return undefined;
  const light = hardware === 'st' ? " (Hatari's --drive-led off)" : '';
  return `If that is a pointer or a drive light, turn it off${light}, or leave it out with --ignore ${regionText(box)}.`;
}

function foreignColours({ rgb, ignored, width, colours }: Reading, hardware: Hardware): string {
  const line = crowdedLine(rgb, ignored, width, colours.length);
  const explains = (widening: Widening): boolean => colours.every((colour) => widening(colour) !== undefined);
  if (hardware === 'cga' && WIDENINGS.pc.some(explains))
    return `Line ${line} has more than the four colours that CGA shows at once. For 16 colours, use --as pc.`;
  const strangersTo = (widening: Widening): number[] => {
    const foreign = new Set(colours.filter((colour) => widening(colour) === undefined));
    const pixels: number[] = [];
    for (let pixel = 0; pixel < rgb.length; pixel++) if (!ignored[pixel] && foreign.has(rgb[pixel])) pixels.push(pixel);
    return pixels;
  };
  const pixels = WIDENINGS[hardware].map(strangersTo).reduce((best, next) => (next.length < best.length ? next : best));
  const colour = rgb[pixels[0]];
  const place = `(${pixels[0] % width}, ${Math.floor(pixels[0] / width)})`;
  if (colour >>> 24) return `The pixel at ${place} is transparent, which no screen is. Save it without transparency.`;
  const other = (['pc', 'st', 'vga'] as const).find((name) => WIDENINGS[name].some(explains));
  const advice =
    overlayAdvice(boxRound(pixels, width), hardware) ??
    (other ? `Its colours are those of ${NAMES[other]}, so try --as ${other}.` : settingsFor(hardware));
  const name = `#${colour.toString(16).padStart(6, '0')}`;
  return `The colour ${name} at ${place} is not one that ${NAMES[hardware]} shows, going by the picture's other colours. ${advice}`;
}

interface Misfit {
  readonly layout: Layout;
  /** The machine's pixels that are not of one colour. */
  readonly pixels: number[];
  /** The first place in the file that shows it. */
  readonly place: string;
}

/** Beyond this many, it matters no more how badly a layout fits. */
const MOST_COUNTED = 2000;

function misfitOf(picture: Picture, layout: Layout, regions: readonly Rect[]): Misfit {
  const pixels = new Set<number>();
  let place = '';
  sample(picture, layout, maskOf(screenOf(layout), regions), (pixel, x, y) => {
    place ||= `(${x}, ${y})`;
    return pixels.add(pixel).size < MOST_COUNTED;
  });
  return { layout, pixels: [...pixels].sort((first, second) => first - second), place };
}

function tooFine(picture: Picture, hardware: Hardware, regions: readonly Rect[]): string {
  const { layout, pixels, place } = [...layoutGroups([picture], hardware)]
    .flat()
    .map((tried) => misfitOf(picture, tried, regions))
    .reduce((best, next) => (next.pixels.length < best.pixels.length ? next : best));
  const box = boxRound(pixels, screenOf(layout).width);
  const advice = pixels.length < MOST_COUNTED ? overlayAdvice(box, hardware) : undefined;
  if (advice) return `At ${place} in the file there is detail finer than the machine's pixels. ${advice}`;
  return (
    `This ${picture.width}×${picture.height} picture is not ${WIDTH}×${HEIGHT} pixels of one colour each: it is ` +
    `smoothed, has scan lines, or shows another screen mode. ${settingsFor(hardware)} ` +
    'If there is more round the screen than a border, give its place with --crop, to the very pixel.'
  );
}

/** For a picture that has no reading in the hardware's colours. */
export function refusalOf(picture: Picture, hardware: Hardware, regions: readonly Rect[]): string {
  const [found] = readingsOf([picture], hardware, regions);
  if (found) return foreignColours(found[0], hardware);
  if (picture.width < WIDTH || picture.height < HEIGHT) {
    return (
      `This picture is ${picture.width}×${picture.height}, which cannot hold a screen of ${WIDTH}×${HEIGHT}. ` +
      'Take it at full size, or compare it without --as.'
    );
  }
  const hatari = hatariFrame(picture);
  if (hardware !== 'st' && hatari?.isCertain && hatari.window.x > 0)
    return "This has the size and the borders of Hatari's screenshots, so try --as st.";
  if (hardware === 'st' && hatari?.isCertain && isOverscanned(picture, hatari)) {
    return (
      `Something is drawn in the border, where --as would not see a change. Give --crop ${regionText(hatari.window)} ` +
      `to compare the ${WIDTH}×${HEIGHT} screen alone, or --crop 0,0,${picture.width},${hatari.height} without --as for all of it.`
    );
  }
  const [offCentre] = offCentreReadings([picture], hardware, regions);
  if (!offCentre) return tooFine(picture, hardware, regions);
  if (offCentre[0].widenings.length === 0) return foreignColours(offCentre[0], hardware);
  return (
    "The screen's edge has the border's colour, so its place is in doubt. Turn the emulator's borders off, or give " +
    `the place with --crop, such as --crop ${regionText(windowOf(offCentre[0].layout))}.`
  );
}

/** For a picture that matches the other by one reading, and not by another. */
export const doubtOf = ({ width, height }: Picture, isBordered: boolean): string =>
  `This ${width}×${height} picture has too little detail to show ` +
  (isBordered
    ? 'where its screen lies, and it matches in one place only. Turn the borders off, or give the place with --crop.'
    : "which lines were repeated, and it matches one way only. Turn aspect correction off (DOSBox's aspect=false), or take the emulator's own screenshot.");
