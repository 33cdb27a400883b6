/** The cabinet's score tables, hung in the machine's gallery. */
import { inset, rect, type Rect, type Size } from '../../../emu/video/geometry.ts';
import type { Rasters } from '../../../emu/video/rasters.ts';
import type { Ink } from '../../../emu/video/sprite.ts';
import type { Listing } from '../../collection/collection.ts';
import { describeScores, resultText } from '../../programs/boxes/score-table.ts';
import { hallOf, type Hall } from '../../programs/gallery/hall.ts';
import { drawRoom, inksOf, ROOMS } from '../../programs/gallery/rooms.ts';
import { drawScroller, drawStill, scrollerText, WELCOME } from '../../programs/gallery/scroller.ts';
import { ShowClock } from '../../programs/gallery/show-clock.ts';
import { rankingOf } from '../../programs/play/naming.ts';
import type { Ranking } from '../../table/rules.ts';
import { PLACES, timeText, type ScoreEntry } from '../../table/scores.ts';
import { t, type Words } from '../../text/phrase.ts';
import { LINE, type Pen } from '../../ui/pen.ts';
import { isUpright } from '../../ui/theme.ts';
import type { CabinetContext } from '../context.ts';
import { INITIALS, type Tables } from '../store/score-tables.ts';
import { blinksOn, drawCoinLine } from './arcade.ts';

const TODAY = t("TODAY'S BEST");
const ALL_TIME = t('ALL-TIME BEST');
const FRAMES = {
  wide: [rect(8, 27, 150, 130), rect(162, 27, 150, 130)],
  upright: [rect(17, 25, 166, 128), rect(17, 155, 166, 128)],
};
/** Each table has a portrait in its lower rows, until scores need them. */
const PORTRAITS = [
  { width: 42, height: 48, mostEntries: 4 },
  { width: 62, height: 65, mostEntries: 3 },
];
const THICKNESS = 3;
const HEAD_HEIGHT = 13;
const FOOT_HEIGHT = 13;

/** Of the place and the initials, and of what ranks equal wins. */
const WIDTHS = { name: 50, tieBreak: 14, time: 31 };

function roomFor(bounds: Size): { hall: Hall; band: Rect; foot: Rect; frames: Rect[] } {
  const frames = FRAMES[isUpright(bounds) ? 'upright' : 'wide'];
  const hall = hallOf(bounds, 24, isUpright(bounds) ? 260 : 136, 2);
  const band = { ...hall.floor, height: hall.floor.height - FOOT_HEIGHT };
  return { hall, band, frames, foot: rect(0, band.y + band.height, bounds.width, FOOT_HEIGHT) };
}

function drawRows(pen: Pen, area: Rect, entries: readonly ScoreEntry[], ranking: Ranking, lit?: string): void {
  const { tieBreak, breaksTiesByTime } = ranking;
  const { paints, bold: font } = pen;
  const room = ROOMS[pen.model.id];
  const timeWidth = breaksTiesByTime ? WIDTHS.time : 0;
  const tiesWidth = timeWidth + (tieBreak ? WIDTHS.tieBreak : 0);
  const drawTies = (line: Rect, ink: Ink, figure: Words, time: Words): void => {
    if (tieBreak) pen.text(figure, { ...line, width: line.width - timeWidth }, { ink, align: 'right' });
    if (breaksTiesByTime) pen.text(time, line, { ink, align: 'right' });
  };
  // The rows close up to leave a line for those columns' headings.
  const top = tiesWidth > 0 ? LINE - 1 : 2;
  const pitch = (area.height - top) / PLACES;
  drawTies(inset({ ...area, height: LINE }, 3, 0), paints.white, tieBreak?.label ?? '', t('Time'));
  for (let place = 0; place < PLACES; place++) {
    const entry = entries.at(place);
    const row = { ...area, y: area.y + top + Math.floor(place * pitch), height: LINE };
    const isLit = entry !== undefined && entry.id === lit;
    if (isLit) pen.surface.fill(row, room.highlight(paints));
    const [faint, plain, bright] = inksOf(pen, isLit ? 'kkk' : room.inks.canvas);
    const line = inset(row, 3, 0);
    pen.text(String(place + 1).padStart(2), line, { font, ink: faint });
    pen.text(`   ${entry?.name.slice(0, INITIALS) ?? '···'}`, line, { font, ink: entry ? plain : faint });
    if (!entry) continue;
    const figure = `${resultText(entry)}${entry.won ? '★' : ' '}`;
    const cell = { ...line, x: line.x + WIDTHS.name, width: line.width - WIDTHS.name - tiesWidth };
    pen.text(figure, cell, { font: pen.fontFor(figure, cell.width), ink: bright, align: 'right' });
    const { tieBreak: value = '', tieSeconds } = entry;
    drawTies(line, faint, String(value), tieSeconds === undefined ? '' : timeText(tieSeconds));
  }
}

/** A game's two tables, side by side or, upright, one above the other. */
export class HallOfFame {
  private readonly clock: ShowClock;

  /** `sceneId` names the scene that shows it. */
  constructor(
    private readonly cabinet: CabinetContext,
    private readonly game: Listing,
    sceneId: string,
  ) {
    this.clock = new ShowClock(cabinet.stage, () => cabinet.stage.scene.id === sceneId);
  }

  /** After a game, its entry blinks and its result stands in the scroller's place. */
  draw(pen: Pen, { today, allTime }: Tables, ending?: { readonly id: string; readonly result: Words }): void {
    const { cabinet, game } = this;
    const { hall, band, foot, frames } = roomFor(pen.bounds);
    const room = ROOMS[pen.model.id];
    const headOf = (frame: Rect): Rect => ({ ...inset(frame, THICKNESS), height: HEAD_HEIGHT });
    const hasPortrait = [today, allTime].map(({ length }, index) => length <= PORTRAITS[index].mostEntries);
    drawRoom(pen, hall, game.name, hasPortrait, (canvas) => {
      frames.forEach((frame, index) => {
        const inside = room.frame(canvas, frame, THICKNESS);
        canvas.clipped(inside, () => room.nocturne(canvas, inside, index));
        room.plaque(canvas, headOf(frame), 1 - index);
        const { width, height } = PORTRAITS[index];
        const place = rect(inside.x + inside.width - width - 22, inside.y + inside.height - height - 3, width, height);
        if (hasPortrait[index]) room.portrait(canvas, place, 1 - index);
      });
      room.ribbon?.(canvas, band);
      canvas.fill(foot, pen.paints.black);
    });
    const ranking = rankingOf(cabinet.system.collection, game);
    frames.forEach((frame, index) => {
      const [heading, head] = [[TODAY, ALL_TIME][index], headOf(frame)];
      pen.text(heading, head, { font: pen.fontFor(heading, head.width - 6), ink: pen.paints.black, align: 'centre' });
      const rows = { ...head, y: head.y + head.height, height: frame.height - 2 * THICKNESS - head.height };
      drawRows(pen, rows, [today, allTime][index], ranking, blinksOn(cabinet) ? ending?.id : undefined);
    });
    drawCoinLine(pen, cabinet, inset(foot, 12, 1));
    if (!ending && !cabinet.stage.preferences().reducedMotion)
      return drawScroller(pen, scrollerText(pen, [WELCOME], allTime), band, this.clock.read(), room.scroller);
    drawStill(pen, [ending?.result ?? WELCOME], band);
  }

  rasters(): Rasters | undefined {
    const { bounds, machine } = this.cabinet.stage;
    const { hall, band } = roomFor(bounds);
    return ROOMS[machine.model.id].rasters?.(hall, band, this.clock.read());
  }

  describe({ today, allTime }: Tables): Words[] {
    const ranking = rankingOf(this.cabinet.system.collection, this.game);
    return [TODAY, ...describeScores(today, ranking), ALL_TIME, ...describeScores(allTime, ranking)];
  }
}
