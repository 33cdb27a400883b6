/** The pages of attract mode. */
import type { ModelId } from '../../../emu/machines/model.ts';
import { centredIn, rect, WIDTH, type Rect } from '../../../emu/video/geometry.ts';
import { enlarged } from '../../../emu/video/sprite.ts';
import { makeCard } from '../../cards/card.ts';
import { CARD_SIZES, deckFor } from '../../cards/screen/deck.ts';
import type { LoadedGame } from '../../collection/collection.ts';
import { joinWords, plural, t, type Words } from '../../text/phrase.ts';
import { LINE, NARROW, type Pen } from '../../ui/pen.ts';
import type { Target } from '../../ui/scene.ts';
import type { Sound } from '../../../emu/sound/sound.ts';
import { productLogo } from '../../programs/logo.ts';
import { DESKTOP_MACHINE } from '../../programs/routes.ts';
import { drawTitle } from '../../programs/title.ts';
import {
  beatOf,
  blinksOn,
  creditNote,
  drawCoinLine,
  drawLights,
  drawLine,
  FOOT_LINE,
  accentInk,
  invitation,
} from '../look/arcade.ts';
import { drawBig } from '../look/big-letters.ts';
import { describeHallOfFame, drawHallOfFame } from '../look/hall-of-fame.ts';
import { drawPrompts, promptsFor } from '../look/prompts.ts';
import type { Screen, CabinetContext } from '../context.ts';

export interface Slide {
  readonly id: string;
  readonly title: Words;
  readonly home: ModelId;
  readonly seconds: number;
  readonly tune?: () => Sound;
  readonly lines?: readonly Words[];
  readonly draw: (pen: Pen) => void;
}

export class SlideScreen implements Screen {
  readonly audience = 'passers-by';
  readonly id: string;
  readonly title: Words;
  readonly home: ModelId;

  constructor(
    private readonly cabinet: CabinetContext,
    private readonly slide: Slide,
    private readonly next: () => void,
  ) {
    this.id = slide.id;
    this.title = slide.title;
    this.home = slide.home;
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
  const { surface } = pen;
  const deck = deckFor(pen);
  const middle = (HAND.length - 1) / 2;
  HAND.forEach((card, place) => {
    const offset = place - middle;
    const x = ((WIDTH - CARD_SIZES.large.width) >> 1) + offset * 29;
    const lift = [6, 3][Math.abs((beat % (HAND.length + 4)) - place)] ?? 0;
    surface.blit(beat > place ? deck.face(card, 'large') : deck.back('large'), x, 78 + offset * offset - lift);
  });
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
      const { paints, bold } = pen;
      drawLights(pen, cabinet);
      pen.centred(productLogo(paints), rect(0, 16, WIDTH, 50));
      drawHand(pen, beatOf(cabinet));
      if (blinksOn(cabinet)) drawBig(pen, invitation(cabinet), rect(12, 147, 296, 22));
      if (coins > 0) pen.text(price, FOOT_LINE, { font: bold, ink: paints.cyan });
      pen.text(creditNote(cabinet), FOOT_LINE, {
        font: bold,
        ink: paints.white,
        align: coins > 0 ? 'right' : 'centre',
      });
    },
  };
}

export function titleSlide(cabinet: CabinetContext, { about }: LoadedGame): Slide {
  const { collection } = cabinet.system;
  const { id, name, machine } = collection.listing(about.suite) ?? about;
  const title = collection.part(id, 'title');
  return {
    id: `${id}-title`,
    title: name,
    home: machine,
    seconds: 5,
    tune: title?.tune,
    draw: (pen) => title && drawTitle(pen, title, blinksOn(cabinet) ? invitation(cabinet) : ''),
  };
}

const HOW_TO_PLAY = t('HOW TO PLAY');

export function howToPlaySlide(cabinet: CabinetContext, game: LoadedGame): Slide {
  const topics = (game.help ?? []).slice(0, 2);
  return {
    id: 'how-to-play',
    title: joinWords([game.about.name, HOW_TO_PLAY], ', '),
    home: game.about.machine,
    seconds: 11,
    lines: topics.map(([, text]) => text),
    draw(pen) {
      const { paints, bold } = pen;
      drawLights(pen, cabinet);
      drawLine(pen, HOW_TO_PLAY, 14, paints.cyan);
      drawBig(pen, game.about.name, rect(12, 26, 296, 22));
      const frame = rect(18, 66, 68, 68);
      pen.surface.fill(frame, pen.roles.felt);
      pen.surface.outline(frame, paints.cyan);
      drawDoubled(pen, game, frame);
      const width = 208;
      const heights = topics.map(([, text]) => (NARROW.wrap(pen.read(text), width).length + 1) * LINE + 5);
      let y = 103 - (heights.reduce((sum, height) => sum + height) >> 1);
      topics.forEach(([heading, text], index) => {
        pen.text(pen.read(heading).toUpperCase(), rect(96, y, width, LINE), { font: bold, ink: accentInk(paints) });
        pen.paragraph(text, rect(96, y + LINE, width, 158 - y - LINE), { ink: paints.white });
        y += heights[index];
      });
      drawPrompts(pen, promptsFor(cabinet.panel.inUse, 'choose', 'menu'), rect(12, 161, 296, 11));
      drawCoinLine(pen, cabinet, FOOT_LINE);
    },
  };
}

/** A game's icon at twice its size. */
function drawDoubled(pen: Pen, { about }: LoadedGame, frame: Rect): void {
  const middle = centredIn(frame, { width: 30, height: 30 });
  pen.icon(about.icon ?? 'document', middle);
  pen.centred(enlarged(pen.surface.grab(middle), 2), frame);
}

export const scoresSlide = (cabinet: CabinetContext, game: LoadedGame): Slide => ({
  id: 'hall-of-fame',
  title: game.about.name,
  home: game.about.machine,
  seconds: 7,
  lines: describeHallOfFame(cabinet, game),
  draw(pen) {
    drawLights(pen, cabinet);
    drawHallOfFame(pen, cabinet, game);
    drawCoinLine(pen, cabinet, FOOT_LINE);
  },
});
