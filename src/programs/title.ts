import { centredIn, rect } from '../../emu/video/geometry.ts';
import type { Sprite } from '../../emu/video/sprite.ts';
import type { About, Title } from '../collection/game.ts';
import { t, type Words } from '../text/phrase.ts';
import { PAINTS } from '../ui/paints.ts';
import { LINE, type Pen } from '../ui/pen.ts';
import type { Scene } from '../ui/scene.ts';
import type { Stage } from '../ui/stage.ts';
import { isUpright } from '../ui/theme.ts';

/** The lines at the foot of a picture that are kept dark for the words. */
const FOOT = 34;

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

/** A program's picture, its credits and one line of invitation. */
export function drawTitle(pen: Pen, title: Title, invitation: Words): void {
  const { paints, bounds } = pen;
  const picture = fitted(title.picture(paints), bounds.width);
  const place = centredIn(bounds, picture);
  pen.surface.clear(paints.black);
  pen.surface.blit(picture, place.x, place.y);
  const top = Math.min(place.y + place.height, bounds.y + bounds.height - FOOT);
  const most = isUpright(bounds) ? 2 * LINE : LINE;
  let y = top;
  title.credits?.forEach((line, index) => {
    const ink = index === 0 ? paints.white : paints.cyan;
    y += pen.paragraph(line, rect(bounds.x, y, bounds.width, most), { ink, align: 'centre' });
  });
  const ink = paints.fourColours ? paints.red : paints.yellow;
  const line = rect(bounds.x, top + 2 * most + 2, bounds.width, LINE);
  pen.text(invitation, line, { font: pen.fontFor(invitation, line.width), ink, align: 'centre' });
}

export function showTitle(stage: Stage, { id, name }: About, title: Title, done: () => void): void {
  const invitation = t('Click or press a key');
  const scene: Scene = {
    id: `${id}-title`,
    title: name,
    targets: () => [],
    draw: (pen) => drawTitle(pen, title, invitation),
    describe: () => title.credits ?? [],
    anyInput: done,
    closed: () => stage.machine.sound?.stop(),
  };
  // Draws and caches the picture now, so that the fade does not stall on it.
  title.picture(PAINTS[stage.machine.model.id]);
  stage.show(scene, { fade: true });
  if (title.tune) stage.machine.play(title.tune());
}
