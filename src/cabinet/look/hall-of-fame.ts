import { inset, rect, type Rect } from '../../../emu/video/geometry.ts';
import type { Ink } from '../../../emu/video/sprite.ts';
import type { Listing } from '../../collection/collection.ts';
import type { Ranking } from '../../table/rules.ts';
import { PLACES, timeText, type ScoreEntry } from '../../table/scores.ts';
import { t, type Words } from '../../text/phrase.ts';
import { LINE, type Pen } from '../../ui/pen.ts';
import { describeScores } from '../../programs/boxes/score-table.ts';
import { rankingOf } from '../../programs/play/naming.ts';
import { isUpright } from '../../ui/theme.ts';
import { INITIALS, type Tables } from '../store/score-tables.ts';
import type { CabinetContext } from '../context.ts';
import { band, beatOf, blinksOn, accentInk, rainbowInk } from './arcade.ts';
import { drawBig } from './big-letters.ts';

const TODAY = t("TODAY'S BEST");
const ALL_TIME = t('ALL-TIME BEST');
/** The first row of each table, with the line between it and the next. */
const WIDE = [rect(14, 53, 142, 12), rect(164, 53, 142, 12)];
const UPRIGHT = [rect(20, 50, 160, 11), rect(20, 176, 160, 11)];

/** Of the place and the initials, and of what ranks equal wins. */
const WIDTHS = { name: 50, tieBreak: 14, time: 31 };

/** What an entry is ranked by: its time if it has one, and otherwise its score. */
export const figureOf = ({ seconds, score }: ScoreEntry): string =>
  seconds === undefined ? String(score) : timeText(seconds);

function drawColumn(
  pen: Pen,
  cabinet: CabinetContext,
  first: Rect,
  entries: readonly ScoreEntry[],
  { tieBreak, breaksTiesByTime }: Ranking,
  newest?: string,
): void {
  const { paints, bold: font } = pen;
  const timeWidth = breaksTiesByTime ? WIDTHS.time : 0;
  const tiesWidth = timeWidth + (tieBreak ? WIDTHS.tieBreak : 0);
  const drawTies = (line: Rect, ink: Ink, figure: Words, time: Words): void => {
    if (tieBreak) pen.text(figure, { ...line, width: line.width - timeWidth }, { ink, align: 'right' });
    if (breaksTiesByTime) pen.text(time, line, { ink, align: 'right' });
  };
  // The rows close up to leave a line for those columns' headings.
  const pitch = first.height - Math.sign(tiesWidth);
  const top = first.y + (tiesWidth > 0 ? LINE - 1 : 0);
  drawTies(inset({ ...first, y: first.y - 2, height: LINE }, 3, 0), paints.white, tieBreak?.label ?? '', t('Time'));
  // The rows come on one by one.
  for (let place = 0; place < Math.min(PLACES, 2 * beatOf(cabinet) + 2); place++) {
    const entry = entries.at(place);
    const row = { ...first, y: top + place * pitch, height: pitch - 1 };
    const isLit = entry !== undefined && entry.id === newest && blinksOn(cabinet);
    if (isLit) pen.surface.fill(row, accentInk(paints));
    const faint = paints.fourColours ? paints.cyan : paints.slate;
    const ink = isLit ? paints.black : entry ? rainbowInk(paints, place) : faint;
    const line = inset(row, 3, 0);
    pen.text(`${String(place + 1).padStart(2)} ${entry?.name.slice(0, INITIALS) ?? '···'}`, line, { font, ink });
    const figure = entry ? `${figureOf(entry)}${entry.won ? '★' : ' '}` : '- ';
    const room = { ...line, x: line.x + WIDTHS.name, width: line.width - WIDTHS.name - tiesWidth };
    pen.text(figure, room, { font: pen.fontFor(figure, room.width), ink, align: 'right' });
    const { tieBreak: value = '', tieSeconds } = entry ?? {};
    drawTies(line, ink, String(value), tieSeconds === undefined ? '' : timeText(tieSeconds));
  }
}

/** A game's two tables, side by side or, upright, one above the other. The entry with the id `newest` flashes. */
export function drawHallOfFame(
  pen: Pen,
  cabinet: CabinetContext,
  game: Listing,
  { today, allTime }: Tables,
  newest?: string,
): void {
  const { paints } = pen;
  drawBig(pen, game.name, band(pen.bounds, 13, 22));
  const places = isUpright(pen.bounds) ? UPRIGHT : WIDE;
  for (const [first, heading, entries] of [
    [places[0], TODAY, today],
    [places[1], ALL_TIME, allTime],
  ] as const) {
    const head = { ...first, y: first.y - first.height - 3, height: 12 };
    pen.surface.fill(head, paints.red);
    pen.text(heading, head, {
      font: pen.fontFor(heading, head.width),
      ink: paints.fourColours ? paints.black : paints.white,
      align: 'centre',
    });
    drawColumn(pen, cabinet, first, entries, rankingOf(cabinet.system.collection, game), newest);
  }
}

export function describeHallOfFame({ system }: CabinetContext, game: Listing, { today, allTime }: Tables): Words[] {
  const ranking = rankingOf(system.collection, game);
  return [TODAY, ...describeScores(today, ranking), ALL_TIME, ...describeScores(allTime, ranking)];
}
