/** Quinzaine's author asked his players for a postcard. The winner gets one from his town. */
import { clamp, inset, rect, shifted, type Rect } from '../../../emu/video/geometry.ts';
import type { Finale } from '../../collection/scenery.ts';
import type { GameTable } from '../../table/table.ts';
import { t, type Words } from '../../text/phrase.ts';
import { blend, noise } from '../../ui/art/brush.ts';
import { forMachine } from '../../ui/paints.ts';
import { LINE, NARROW, type Pen } from '../../ui/pen.ts';
import { isUpright } from '../../ui/theme.ts';
import { capitole, VIEW } from './screen/toulouse/capitole.ts';
import { arms, drawPostmark, stamp, STAMP } from './screen/toulouse/post.ts';
import { cardsOnSeries, type XvnPosition } from './rules.ts';

/** When each thing has happened, in seconds. */
const CUES = { arrived: 0.6, written: 3.6, stamped: 4.2, franked: 4.8 };
const MARGIN = 6;
const WINGS = [{ colour: 'ww...ww ..w.w.. ...w...' }, { colour: '....... .ww.ww. w..w..w' }];

const progress = (time: number, from: number, to: number): number => clamp((time - from) / (to - from), 0, 1);

function messageOf({ score, position, deal }: GameTable<XvnPosition>): Words[] {
  return [
    t('Greetings from Toulouse, and well played!'),
    typeof deal === 'number' ? t('Deal {deal}', { deal }) : t('Own deal'),
    t('Moves {moves}', { moves: score + cardsOnSeries(position) }),
    t('Score {score}', { score }),
  ];
}

/** Ruled lines, and as much of the message as `part` from 0 to 1. */
function drawMessage(pen: Pen, area: Rect, message: readonly Words[], part: number): void {
  const { surface, paints } = pen;
  const lines = message.flatMap((words) => NARROW.wrap(pen.read(words), area.width));
  const ink = paints.fourColours ? paints.black : paints.blue;
  const pitch = Math.min(LINE + 8, Math.floor(area.height / lines.length));
  lines.forEach((text, index) => {
    const line = rect(area.x, area.y + index * pitch, area.width, LINE);
    const isScore = index === lines.length - 1;
    surface.fill({ ...line, y: line.y + LINE + 1, height: 1 }, paints.silver);
    surface.clipped({ ...line, width: line.width * clamp(part * lines.length - index, 0, 1) }, () =>
      pen.text(text, line, isScore ? { ink: paints.red, font: pen.fontFor(text, line.width) } : { ink }),
    );
  });
}

function drawView(pen: Pen, { x, y }: Rect, time: number): void {
  const { surface, paints } = pen;
  surface.blit(capitole(paints), x, y);
  for (let pigeon = 0; pigeon < 4; pigeon++) {
    const at = rect(
      x + 4 + pigeon * 11 + Math.round(time * 3),
      y + 56 - Math.round(time / 2 + noise(pigeon) * 9),
      7,
      3,
    );
    pen.icon(WINGS[Math.floor(time * 2.5 + pigeon) % 2], at);
  }
}

export const finale: Finale<XvnPosition> = {
  seconds: 9,
  description: t('A postcard from Toulouse, with your result.'),
  shades: { skin: 0x744, ochre: 0x521, forest: 0x210, maroon: 0x310, purple: 0x315, silver: 0x655, slate: 0x433 },
  ground(canvas, bounds) {
    const wood = forMachine(canvas.paints, 'mmff', 'oook', 'rkkk');
    canvas.shade(bounds, (x, y) => blend(wood, 0.5 + Math.sin(y * 1.3 + 3 * Math.sin(x / 37 + y / 9)) / 3, x, y));
  },
  draw(pen, time, table) {
    const { surface, paints, bounds } = pen;
    const upright = isUpright(bounds);
    const card = inset(bounds, 4, upright ? 8 : 18);
    const view = { ...VIEW, x: card.x + MARGIN, y: card.y + MARGIN };
    const back = upright
      ? rect(view.x, view.y + view.height + MARGIN, view.width, card.height - view.height - 3 * MARGIN)
      : rect(view.x + view.width + MARGIN, view.y, card.width - view.width - 3 * MARGIN, view.height);
    surface.fill(shifted(card, 2, 3), paints.black);
    // A deckled edge.
    surface.fill(inset(card, 1), paints.white);
    for (let along = 1; along < card.width - 2; along += 4)
      for (const y of [card.y, card.y + card.height - 1]) surface.fill(rect(card.x + along, y, 2, 1), paints.white);
    for (let along = 1; along < card.height - 2; along += 4)
      for (const x of [card.x, card.x + card.width - 1]) surface.fill(rect(x, card.y + along, 1, 2), paints.white);
    drawView(pen, view, time);

    if (upright) surface.blit(arms(paints), back.x + 8, back.y + 6);
    const place = { ...STAMP, x: back.x + back.width - STAMP.width, y: back.y };
    const lines = { ...back, y: back.y + STAMP.height + 8, height: back.height - STAMP.height - 8 };
    surface.outline(inset(place, 4), paints.silver);
    drawMessage(pen, lines, messageOf(table), progress(time, CUES.arrived, CUES.written));
    const away = (1 - progress(time, CUES.written, CUES.stamped)) ** 2;
    if (away < 1) surface.blit(stamp(paints), place.x + away * 70, place.y - away * 30);
    if (time >= CUES.franked) drawPostmark(surface, { x: place.x - 30, y: place.y + 25 }, paints.black);
  },
};
