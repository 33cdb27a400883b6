/** The pages of attract mode. */
import type { ModelId } from '../../../emu/machines/model.ts';
import { centredIn, rect, type Rect } from '../../../emu/video/geometry.ts';
import { cropped, enlarged } from '../../../emu/video/sprite.ts';
import { makeCard } from '../../cards/card.ts';
import { CARD_SIZES, deckFor } from '../../cards/screen/deck.ts';
import type { Listing } from '../../collection/collection.ts';
import type { Topic } from '../../ui/pages.ts';
import { joinWords, plural, t, type Words } from '../../text/phrase.ts';
import { LINE, NARROW, type Pen } from '../../ui/pen.ts';
import type { Target } from '../../ui/scene.ts';
import { isUpright } from '../../ui/theme.ts';
import type { Rasters } from '../../../emu/video/rasters.ts';
import type { Title } from '../../collection/game.ts';
import { productLogo } from '../../programs/logo.ts';
import { DESKTOP_MACHINE } from '../../programs/routes.ts';
import { drawTitle, titleRasters } from '../../programs/title.ts';
import {
  band,
  beatOf,
  blinksOn,
  creditNote,
  drawCoinLine,
  drawLights,
  drawLine,
  footLine,
  accentInk,
  invitation,
} from '../look/arcade.ts';
import { drawBig } from '../look/big-letters.ts';
import { HallOfFame } from '../look/hall-of-fame.ts';
import { drawPrompts, promptsFor } from '../look/prompts.ts';
import type { Screen, CabinetContext } from '../context.ts';

export interface Slide {
  readonly id: string;
  readonly title: Words;
  readonly home: ModelId;
  readonly listing?: Listing;
  readonly seconds: number;
  readonly tune?: Title['tune'];
  readonly lines?: readonly Words[];
  readonly draw: (pen: Pen) => void;
  readonly rasters?: () => Rasters | undefined;
}

export class SlideScreen implements Screen {
  readonly audience = 'passers-by';
  readonly id: string;
  readonly title: Words;
  readonly home: ModelId;
  readonly listing?: Listing;

  constructor(
    private readonly cabinet: CabinetContext,
    private readonly slide: Slide,
    private readonly next: () => void,
  ) {
    this.id = slide.id;
    this.title = slide.title;
    this.home = slide.home;
    this.listing = slide.listing;
  }

  targets(): Target[] {
    return [];
  }

  anyInput(): void {
    this.cabinet.offerGames();
  }

  draw(pen: Pen): void {
    this.slide.draw(pen);
  }

  rasters(): Rasters | undefined {
    return this.slide.rasters?.();
  }

  describe(): Words[] {
    return [...(this.slide.lines ?? []), invitation(this.cabinet), creditNote(this.cabinet)];
  }

  review(): void {
    if (this.cabinet.age >= this.slide.seconds) this.next();
  }
}

const HAND = [10, 11, 12, 13, 1, 13, 12, 11, 10].map((rank, place) => makeCard(rank, [2, 3, 1, 0][place % 4]));

/** An arch of cards that turn over from the left, and then ripple. */
function drawHand(pen: Pen, beat: number): void {
  const { surface, bounds } = pen;
  const deck = deckFor(pen);
  const [hand, size, pitch, top] = isUpright(bounds)
    ? ([HAND.slice(0, 5), 'huge', 33, 146] as const)
    : ([HAND, 'large', 29, 78] as const);
  const middle = (hand.length - 1) / 2;
  hand.forEach((card, place) => {
    const offset = place - middle;
    const x = ((bounds.width - CARD_SIZES[size].width) >> 1) + offset * pitch;
    const lift = [6, 3][Math.abs((beat % (hand.length + 4)) - place)] ?? 0;
    surface.blit(beat > place ? deck.face(card, size) : deck.back(size), x, top + offset * offset - lift);
  });
}

/** Upright, the logo's cards go above its words. */
function drawLogo(pen: Pen): void {
  const logo = productLogo(pen.paints);
  if (!isUpright(pen.bounds)) return pen.centred(logo, band(pen.bounds, 16, 50));
  pen.centred(cropped(logo, rect(0, 0, 52, logo.height)), band(pen.bounds, 22, 50));
  pen.centred(cropped(logo, rect(56, 0, 142, logo.height)), band(pen.bounds, 78, 50));
}

export function marqueeSlide(cabinet: CabinetContext): Slide {
  const coins = cabinet.config.coinsPerCredit;
  const price = plural(coins, '{count} COIN 1 PLAY', '{count} COINS 1 PLAY');
  return {
    id: 'marquee',
    title: 'Low Rez Patience',
    home: DESKTOP_MACHINE,
    seconds: 6,
    draw(pen) {
      const { paints, bold, bounds } = pen;
      const [foot, upright] = [footLine(bounds), isUpright(bounds)];
      drawLights(pen, cabinet);
      drawLogo(pen);
      drawHand(pen, beatOf(cabinet));
      if (blinksOn(cabinet)) drawBig(pen, invitation(cabinet), upright ? band(bounds, 210, 64) : band(bounds, 147, 22));
      if (coins > 0 && upright) drawLine(pen, price, foot.y - 14, paints.cyan);
      else if (coins > 0) pen.text(price, foot, { font: bold, ink: paints.cyan });
      pen.text(creditNote(cabinet), foot, {
        font: bold,
        ink: paints.white,
        align: coins > 0 && !upright ? 'right' : 'centre',
      });
    },
  };
}

export function titleSlide(cabinet: CabinetContext, game: Listing): Slide {
  const { collection } = cabinet.system;
  const owner = [game, collection.listing(game.suite)].find(
    (listing) => listing && collection.part(listing.id, 'title'),
  );
  const { id, name, machine } = owner ?? game;
  const title = collection.part(id, 'title');
  return {
    id: `${id}-title`,
    title: name,
    home: machine,
    listing: game,
    seconds: 5,
    tune: title?.tune,
    rasters: () => title && titleRasters(cabinet.stage, title),
    draw: (pen) =>
      title ? drawTitle(pen, title, blinksOn(cabinet) ? invitation(cabinet) : '') : drawPlainTitle(pen, cabinet, game),
  };
}

/** For a game or a program that has no title picture. */
function drawPlainTitle(pen: Pen, cabinet: CabinetContext, game: Listing): void {
  drawLights(pen, cabinet);
  const { bounds } = pen;
  drawBig(pen, game.name, isUpright(bounds) ? band(bounds, 56, 44) : band(bounds, 26, 22));
  drawFramedIcon(pen, game, centredIn(pen.bounds, ICON_FRAME));
  drawLine(pen, game.summary ?? '', isUpright(bounds) ? 220 : 146, pen.paints.white);
  drawCoinLine(pen, cabinet, footLine(bounds));
}

const HOW_TO_PLAY = t('HOW TO PLAY');
const ICON_FRAME = { width: 68, height: 68 };
const WIDE_HELP = {
  name: rect(12, 26, 296, 22),
  icon: { x: 18, y: 66 },
  text: rect(96, 48, 208, 110),
  prompts: rect(12, 161, 296, 11),
};
const UPRIGHT_HELP = {
  name: rect(12, 26, 176, 22),
  icon: { x: 66, y: 52 },
  text: rect(15, 125, 170, 145),
  prompts: rect(12, 271, 176, 23),
};
const TOPIC_GAP = 5;

/** The first two topics, each as a heading and lines, cut short if they do not fit. */
function fittingTopics(pen: Pen, topics: readonly Topic[], area: Rect): { heading: Words; lines: string[] }[] {
  let room = Math.floor((area.height - TOPIC_GAP) / LINE);
  return topics.flatMap(([heading, text], index) => {
    const lines = NARROW.wrap(pen.read(text), area.width);
    const fits = lines.length < room;
    const shown = fits ? lines : [...lines.slice(0, room - 2), '…'];
    room -= shown.length + 1;
    return fits || index === 0 ? [{ heading, lines: shown }] : [];
  });
}

export function howToPlaySlide(cabinet: CabinetContext, game: Listing, help: readonly Topic[]): Slide {
  const topics = help.slice(0, 2);
  return {
    id: 'how-to-play',
    title: joinWords([game.name, HOW_TO_PLAY], ', '),
    home: game.machine,
    listing: game,
    seconds: 11,
    lines: topics.map(([, text]) => text),
    draw(pen) {
      const { paints, bold } = pen;
      drawLights(pen, cabinet);
      const { name, icon, text: area, prompts } = isUpright(pen.bounds) ? UPRIGHT_HELP : WIDE_HELP;
      drawLine(pen, HOW_TO_PLAY, 14, paints.cyan);
      drawBig(pen, game.name, name);
      drawFramedIcon(pen, game, { ...icon, ...ICON_FRAME });
      const shown = fittingTopics(pen, topics, area);
      const height = shown.reduce((sum, { lines }) => sum + (lines.length + 1) * LINE + TOPIC_GAP, 0);
      let y = area.y + (area.height >> 1) - (height >> 1);
      const lineAt = (place: number): Rect => ({ ...area, y: y + place * LINE, height: LINE });
      for (const { heading, lines } of shown) {
        pen.text(pen.read(heading).toUpperCase(), lineAt(0), { font: bold, ink: accentInk(paints), shorten: true });
        lines.forEach((line, place) => pen.text(line, lineAt(place + 1), { ink: paints.white }));
        y += (lines.length + 1) * LINE + TOPIC_GAP;
      }
      drawPrompts(pen, promptsFor(cabinet.panel.inUse, 'choose', 'menu'), prompts);
      drawCoinLine(pen, cabinet, footLine(pen.bounds));
    },
  };
}

/** A game's icon at twice its size. */
function drawFramedIcon(pen: Pen, about: Listing, frame: Rect): void {
  pen.surface.fill(frame, pen.roles.felt);
  pen.surface.outline(frame, pen.paints.cyan);
  const middle = centredIn(frame, { width: 30, height: 30 });
  pen.icon(about.icon ?? 'document', middle);
  pen.centred(enlarged(pen.surface.grab(middle), 2), frame);
}

export function scoresSlide(cabinet: CabinetContext, game: Listing): Slide {
  const tables = cabinet.tables.of({ about: game }, cabinet.offer.optionsOf(game.id));
  const id = 'hall-of-fame';
  const hall = new HallOfFame(cabinet, game, id);
  return {
    id,
    title: game.name,
    home: game.machine,
    seconds: 7,
    lines: hall.describe(tables),
    draw: (pen) => hall.draw(pen, tables),
    rasters: () => hall.rasters(),
  };
}
