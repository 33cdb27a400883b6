/** The layouts to try on a screenshot. Only its size and its border decide them, never what it is compared with. */
import { HEIGHT, rect, SCREEN, UPRIGHT_SCREEN, WIDTH, type Rect } from '../../video/geometry.ts';
import type { Picture } from '../picture.ts';
import { isMultipleOf } from '../scale.ts';
import {
  contentInStripes,
  contentOf,
  fillsMostOf,
  holds,
  isWholeScreen,
  middleOf,
  nearestToMiddle,
  screenSizes,
} from './borders.ts';
import type { Hardware } from './colours.ts';
import { hatariFrame, isOverscanned } from './hatari.ts';
import { layoutsIn, layoutsWithErrors, type Layout } from './layout.ts';

const assumedIn = (window: Rect): Layout[] => layoutsIn(window).map((layout) => ({ ...layout, isAssumed: true }));

const provenBy = (content: Rect | undefined): Layout[] => (content && isWholeScreen(content) ? layoutsIn(content) : []);

/** Groups of layouts that might suit all the pictures, which are of one size. A group outranks those after it. */
export function* layoutGroups(pictures: readonly Picture[], hardware: Hardware): Generator<Layout[]> {
  const whole = rect(0, 0, pictures[0].width, pictures[0].height);
  const screen = [SCREEN, UPRIGHT_SCREEN].find((size) => isMultipleOf(whole, size));
  if (screen) {
    yield layoutsIn(whole, screen);
    return yield provenBy(contentOf(pictures));
  }
  if (whole.width < WIDTH || whole.height < HEIGHT) return;

  const frames = pictures.map((picture) => (hardware === 'st' ? hatariFrame(picture) : undefined));
  const [hatari] = frames;
  if (hatari && frames.some((frame) => frame?.isCertain)) {
    const isUsable = (picture: Picture, index: number): boolean =>
      frames[index]?.height === hatari.height && !isOverscanned(picture, hatari);
    if (pictures.every(isUsable)) yield layoutsIn(hatari.window).map((layout) => ({ ...layout, isHatari: true }));
    return;
  }

  const content = contentOf(pictures);
  const isFullWidth = whole.width % WIDTH === 0;
  const stretched = (): Layout[] => [...layoutsIn(whole), ...layoutsWithErrors(pictures)];
  const corrected = isFullWidth ? stretched() : [];
  if (content && isWholeScreen(content) && fillsMostOf(whole, content)) yield [...corrected, ...layoutsIn(content)];
  const centred = screenSizes(whole).map((size) => middleOf(whole, size));
  const assumed = (windows: readonly Rect[]): Layout[] =>
    windows.filter((window) => holds(window, content)).flatMap(assumedIn);
  const isEven = ({ height }: Rect): boolean => height % HEIGHT === 0;
  yield [...corrected, ...assumed([...(hatari ? [hatari.window] : []), ...centred.filter(isEven)])];
  yield provenBy(content);
  if (!isFullWidth) yield provenBy(contentInStripes(pictures));
  yield assumed(centred.filter((window) => !isEven(window)));
  if (!isFullWidth) yield stretched();
}

/** Layouts for a screen that is off the middle of its border. They hold all that is drawn, but may be shifted. */
export function offCentreLayouts(pictures: readonly Picture[], hardware: Hardware): Layout[] {
  const [first] = pictures;
  const content = contentOf(pictures);
  const isKnown = isMultipleOf(first, SCREEN) || (hardware === 'st' && hatariFrame(first)?.isCertain);
  if (!content || isKnown) return [];
  return screenSizes(first)
    .map((size) => nearestToMiddle(first, size, content))
    .filter((window) => holds(window, content) && holds(rect(0, 0, first.width, first.height), window))
    .flatMap(assumedIn);
}
