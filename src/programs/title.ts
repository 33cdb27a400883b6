import { centredIn, rect, type Rect } from '../../emu/video/geometry.ts';
import type { Rasters } from '../../emu/video/rasters.ts';
import type { Sprite } from '../../emu/video/sprite.ts';
import type { About, Title } from '../collection/game.ts';
import { t, type Words } from '../text/phrase.ts';
import { PAINTS, type Paints } from '../ui/paints.ts';
import { LINE, type Pen } from '../ui/pen.ts';
import type { Scene } from '../ui/scene.ts';
import type { Stage } from '../ui/stage.ts';
import { isUpright } from '../ui/theme.ts';

const INVITATION_HEIGHT = 14;
const SKY_LINE = 50;

/** A picture that is wider than the bounds is drawn smaller, so that its lettering stays whole. */
function fitted(picture: Sprite, width: number): Sprite {
  if (picture.width <= width) return picture;
  const step = picture.width / width;
  const height = Math.floor(picture.height / step);
  const pixels = new Uint8Array(width * height).map(
    (_, at) =>
      picture.pixels[Math.floor(Math.floor(at / width) * step) * picture.width + Math.floor((at % width) * step)],
  );
  return { width, height, pixels };
}

const pictureFor = (title: Title, paints: Paints, bounds: Rect): Sprite =>
  (isUpright(bounds) && title.uprightPicture?.(paints)) || fitted(title.picture(paints), bounds.width);

export const titleRasters = ({ machine, bounds }: Stage, title: Title): Rasters | undefined =>
  machine.model.hasRasters && !isUpright(bounds) ? title.rasters?.(PAINTS[machine.model.id]) : undefined;

/** A program's picture, its credits and one line of invitation. */
export function drawTitle(pen: Pen, title: Title, invitation: Words): void {
  const { paints, bounds } = pen;
  const picture = pictureFor(title, paints, bounds);
  const place = centredIn(bounds, picture);
  pen.surface.clear(paints.black);
  pen.surface.blit(picture, place.x, place.y);
  const most = isUpright(bounds) ? 2 * LINE : LINE;
  const top = Math.min(place.y + place.height, bounds.y + bounds.height - 2 * most - INVITATION_HEIGHT);
  let y = top;
  title.credits?.forEach((line, index) => {
    const ink = index === 0 ? paints.white : paints.cyan;
    y += pen.paragraph(line, rect(bounds.x + 2, y, bounds.width - 4, most), { ink, align: 'centre' });
  });
  const ink = paints.fourColours ? paints.red : paints.yellow;
  const line = rect(bounds.x, top + 2 * most + 2, bounds.width, LINE);
  pen.text(invitation, line, { font: pen.fontFor(invitation, line.width), ink, align: 'centre' });
}

export function showTitle(stage: Stage, { id, name }: About, title: Title, done: () => void): void {
  const invitation = stage.isTouchScreen ? t('Tap to begin') : t('Click or press a key');
  const scene: Scene = {
    id: `${id}-title`,
    title: name,
    targets: () => [],
    draw: (pen) => drawTitle(pen, title, invitation),
    rasters: () => titleRasters(stage, title),
    // Under a box, one line's colours serve for the whole sky.
    get palette() {
      return titleRasters(stage, title)?.[SKY_LINE];
    },
    describe: () => title.credits ?? [],
    anyInput: done,
    closed() {
      stage.machine.sound?.stop();
      stage.machine.music.stop();
    },
  };
  // Draws and caches the picture now, so that the fade does not stall on it.
  pictureFor(title, PAINTS[stage.machine.model.id], stage.bounds);
  stage.show(scene, { fade: true });
  if (title.tune) stage.machine.play(title.tune());
}
