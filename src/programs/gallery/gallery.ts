/** The High Scores Gallery: a table's ten places, hung in frames. A scene supplies the table and the buttons. */
import { inset, rect, type Rect } from '../../../emu/video/geometry.ts';
import type { Rasters } from '../../../emu/video/rasters.ts';
import type { Listing } from '../../collection/collection.ts';
import type { Ranking } from '../../table/rules.ts';
import { timeText, type ScoreEntry } from '../../table/scores.ts';
import { joinWords, t, type Words } from '../../text/phrase.ts';
import type { Canvas } from '../../ui/art/brush.ts';
import { LINE, NARROW, type Pen } from '../../ui/pen.ts';
import type { Command, Scene, Target } from '../../ui/scene.ts';
import type { Stage } from '../../ui/stage.ts';
import { isUpright } from '../../ui/theme.ts';
import { ButtonRows } from '../boxes/button-rows.ts';
import { NO_SCORES, resultText, tieNotes } from '../boxes/score-table.ts';
import { hallOf, hangingOf, wallHeight, type Hall, type Hanging, type Place } from './hall.ts';
import type { Room } from './room.ts';
import { drawEdged, drawRoom, HEADING_HEIGHT, inksOf, ROOMS } from './rooms.ts';
import { drawScroller, drawStill, SCROLLER_HEIGHT, scrollerText, WELCOME } from './scroller.ts';
import { ShowClock } from './show-clock.ts';

export interface Exhibition {
  readonly listing: Listing;
  readonly entries: readonly ScoreEntry[];
  readonly ranking: Ranking;
  /** Which of the game's tables this is. */
  readonly options?: Words;
  /** For the scroller. With reduced motion they stand in its place. */
  readonly notes: readonly Words[];
  /** The id of the entry to light up. */
  readonly newest?: string;
  /** The one with the id `close` is the default. */
  readonly commands: readonly Command[];
}

interface Layout extends Hanging {
  readonly hall: Hall;
  readonly subtitle: Words;
  readonly band: Rect;
  readonly buttons: Target[];
}

/** Words and buttons keep this far from the sides. */
const MARGIN = 7;
const WIDEST_BUTTON = 90;

/** What a frame has no room for. */
const captionOf = (entry: ScoreEntry, rank: number, ranking: Ranking): Words =>
  joinWords(
    [
      t('Place {place}', { place: rank + 1 }),
      entry.day,
      ...(entry.deal === undefined ? [] : [t('Deal {deal}', { deal: entry.deal })]),
      ...tieNotes(entry, ranking),
    ],
    ' · ',
  );

/** Breaks a list at its dots, so that no item is parted from its value. */
function inLines(list: string, width: number): string {
  return list.split(' · ').reduce((lines, item) => {
    const longer = `${lines} · ${item}`;
    return NARROW.measure(longer.slice(longer.lastIndexOf('\n') + 1)) <= width ? longer : `${lines}\n${item}`;
  });
}

/** GEM turns a chosen button black, which alone would lose it on the dark floor. */
const ringed = (button: Target): Target => ({
  ...button,
  draw(pen, active) {
    button.draw?.(pen, active);
    if (active) pen.surface.outline(button, pen.paints.white);
  },
});

const frameThickness = ({ height }: Rect): number => (height > 24 ? 3 : 2);

function furnish(canvas: Canvas, room: Room, { places, lamps, niche, band }: Layout, taken: number): void {
  for (const lamp of lamps) room.lamp(canvas, lamp);
  room.ornament(canvas, niche);
  places.forEach(({ portrait, plate }, rank) => {
    if (portrait) {
      room.portrait(canvas, portrait, rank);
      return room.plaque(canvas, plate, rank);
    }
    const inside = room.frame(canvas, plate, frameThickness(plate));
    canvas.clipped(inside, () => room[rank < taken ? 'nocturne' : 'landscape'](canvas, inside, rank));
  });
  if (band.height >= SCROLLER_HEIGHT) room.ribbon?.(canvas, band);
}

/** The name, and under it the place, the score and, if they fit, what ranks equal wins. */
function drawPlate(pen: Pen, { portrait, plate }: Place, rank: number, entry?: ScoreEntry, newest?: string): void {
  const isNewest = entry !== undefined && entry.id === newest;
  const { paints, surface } = pen;
  const inside = inset(plate, 3, portrait ? 1 : frameThickness(plate));
  const [faint, plain, bright] = inksOf(
    pen,
    isNewest ? 'kkk' : ROOMS[pen.model.id].inks[portrait ? 'plaque' : 'canvas'],
  );
  const first = rect(inside.x, inside.y + ((inside.height - 19) >> 1), inside.width, LINE);
  const second = rect(inside.x + 1, first.y + LINE - 1, inside.width - 3, LINE);
  const number = String(rank + 1);
  if (!entry && portrait) return pen.text(number, inside, { font: pen.bold, ink: faint, align: 'centre' });
  if (isNewest) surface.fill(inside, ROOMS[pen.model.id].highlight(paints));
  const tag = rect(second.x, second.y + 1, NARROW.measure(number) + 3, LINE - 2);
  surface.fill(tag, portrait || isNewest ? paints.black : paints.white);
  pen.text(number, { ...second, x: tag.x + 2 }, { ink: portrait || isNewest ? paints.white : paints.black });
  if (!entry) return;
  const font = portrait ? pen.fontFor(entry.name, first.width - 2) : NARROW;
  pen.text(entry.name, first, { font, ink: plain, align: 'centre', shorten: true });
  const room = second.width - tag.width - 1;
  const score = `${resultText(entry)}${entry.won ? '★' : ''}`;
  const scoreFont = pen.fontFor(score, room);
  pen.text(score, second, { font: scoreFont, ink: bright, align: 'right', shorten: true });
  const ties = entry.tieSeconds === undefined ? String(entry.tieBreak ?? '') : timeText(entry.tieSeconds);
  const between = { ...second, x: second.x + second.width - room, width: room - scoreFont.measure(score) };
  if (NARROW.measure(ties) + 4 <= between.width) pen.text(ties, between, { ink: faint, align: 'centre' });
}

export class Gallery {
  private readonly clock: ShowClock;
  /** The id of the entry whose frame was last pressed. */
  private chosen?: string;

  constructor(
    private readonly stage: Stage,
    scene: Scene,
    private readonly exhibition: () => Exhibition,
  ) {
    this.clock = new ShowClock(stage, () => stage.scene === scene);
  }

  targets(): Target[] {
    const shown = this.exhibition();
    const { buttons, places } = this.layout(shown);
    const frames = shown.entries.slice(0, places.length).map((entry, rank): Target => {
      const { plate } = places[rank];
      return {
        ...plate,
        id: `place-${rank + 1}`,
        label: `${rank + 1}. ${entry.name}`,
        press: () => {
          this.chosen = entry.id;
          this.stage.announce(captionOf(entry, rank, shown.ranking));
        },
        draw: (pen, active) => {
          if (active || entry.id === this.chosen) pen.surface.outline(inset(plate, -1), pen.paints.white);
        },
      };
    });
    return [...buttons.map(ringed), ...frames];
  }

  draw(pen: Pen): void {
    const shown = this.exhibition();
    const { listing, entries, newest } = shown;
    const layout = this.layout(shown);
    const { hall, band, places, lamps, subtitle } = layout;
    const room = ROOMS[pen.model.id];
    const time = this.clock.read();
    const heading = listing.scoresTitle ?? listing.name;
    drawRoom(pen, hall, heading, [entries.length, band], (canvas) => furnish(canvas, room, layout, entries.length));
    room.stir?.(pen.surface, lamps, time);
    const under = rect(MARGIN, HEADING_HEIGHT - 1, band.width - 2 * MARGIN, hall.wall.y - HEADING_HEIGHT);
    drawEdged(pen, inLines(pen.read(subtitle), under.width), under);
    places.forEach((place, rank) => drawPlate(pen, place, rank, entries.at(rank), newest));
    if (hall.rail.height > LINE)
      drawEdged(pen, inLines(pen.read(this.caption(shown)), under.width), inset(hall.rail, MARGIN, 1));
    this.drawBand(pen, shown, band, time);
  }

  rasters(): Rasters | undefined {
    const { hall, band } = this.layout(this.exhibition());
    return ROOMS[this.stage.machine.model.id].rasters?.(hall, band, this.clock.read());
  }

  closed(): void {
    this.clock.stop();
  }

  /** For the frame that is pointed at or was pressed, or else for the newest, or the first. */
  private caption({ entries, ranking, newest }: Exhibition): Words {
    const pointed = entries.findIndex((_, rank) => this.stage.activeId === `place-${rank + 1}`);
    const ranks = [this.chosen, newest].map((wanted) => entries.findIndex(({ id }) => id === wanted));
    const rank = [pointed, ...ranks].find((each) => each >= 0) ?? 0;
    return entries.length > 0 ? captionOf(entries[rank], rank, ranking) : NO_SCORES;
  }

  private drawBand(pen: Pen, { entries, notes, newest }: Exhibition, band: Rect, time: number): void {
    if (band.height < SCROLLER_HEIGHT) return;
    const winner = entries.find(({ id }) => id === newest);
    const greeting = winner ? t('Well done, {name}!', { name: winner.name }) : WELCOME;
    if (!this.stage.preferences().reducedMotion) {
      const text = scrollerText(pen, [greeting, ...notes], entries);
      return drawScroller(pen, text, band, time, ROOMS[pen.model.id].scroller);
    }
    drawStill(pen, notes.length > 0 ? notes : [greeting], band);
  }

  /** The wall is of one size. The buttons take what they need, then the caption, and the scroller has the rest. */
  private layout({ listing, entries, ranking, options, commands }: Exhibition): Layout {
    const { stage } = this;
    const { bounds } = stage;
    const width = bounds.width - 2 * MARGIN;
    const linesOf = (words: Words): number => Math.min(2, NARROW.wrap(inLines(stage.read(words), width), width).length);
    const kind = listing.scoresTitle ? listing.name : t('High scores');
    const both = joinWords([kind, options ?? []].flat(), ' · ');
    const subtitle = options && linesOf(both) > 1 ? options : both;
    const frieze = HEADING_HEIGHT + LINE * linesOf(subtitle) + 1;

    const rowWidth = Math.min(width, commands.length * WIDEST_BUTTON);
    const rows = new ButtonRows(stage, commands, rowWidth);
    const top = bounds.height - rows.height + 2;
    const wall = wallHeight(bounds);
    const lines = Math.max(1, ...entries.map((entry, rank) => linesOf(captionOf(entry, rank, ranking))));
    const hall = hallOf(
      bounds,
      frieze,
      wall,
      2 + LINE * Math.max(0, Math.min(lines, Math.floor((top - frieze - wall - 2) / LINE))),
    );
    return {
      ...hangingOf(hall.wall, isUpright(bounds)),
      hall,
      subtitle,
      band: { ...hall.floor, height: Math.min(26, top - 2 - hall.floor.y) },
      buttons: rows.targets({ x: (bounds.width - rowWidth) >> 1, y: top }, 'close'),
    };
  }
}
