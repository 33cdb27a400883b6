import { inset, rect, type Rect } from '../../../emu/video/geometry.ts';
import type { Listing } from '../../collection/collection.ts';
import { PLACES, timeText, type ScoreEntry } from '../../table/scores.ts';
import { t, type Words } from '../../text/phrase.ts';
import type { Pen } from '../../ui/pen.ts';
import { describeScores } from '../../programs/boxes/score-table.ts';
import { isUpright } from '../../ui/theme.ts';
import { INITIALS, type Tables } from '../store/score-tables.ts';
import type { CabinetContext } from '../context.ts';
import { band, beatOf, blinksOn, accentInk, rainbowInk } from './arcade.ts';
import { drawBig } from './big-letters.ts';

const TODAY = t("TODAY'S BEST");
const ALL_TIME = t('ALL-TIME BEST');
/** The first row of each table, with the line between it and the next. */
const WIDE = [rect(20, 53, 132, 12), rect(168, 53, 132, 12)];
const UPRIGHT = [rect(20, 50, 160, 11), rect(20, 176, 160, 11)];

const FIGURE_WIDTH = 64;

/** What an entry is ranked by: its time if it has one, and otherwise its score. */
export const figureOf = ({ seconds, score }: ScoreEntry): string =>
  seconds === undefined ? String(score) : timeText(seconds);

function drawColumn(
  pen: Pen,
  cabinet: CabinetContext,
  first: Rect,
  entries: readonly ScoreEntry[],
  newest?: string,
): void {
  const { paints, bold: font } = pen;
  // The rows come on one by one.
  for (let place = 0; place < Math.min(PLACES, 2 * beatOf(cabinet) + 2); place++) {
    const entry = entries.at(place);
    const row = { ...first, y: first.y + place * first.height, height: first.height - 1 };
    const isLit = entry !== undefined && entry.id === newest && blinksOn(cabinet);
    if (isLit) pen.surface.fill(row, accentInk(paints));
    const faint = paints.fourColours ? paints.cyan : paints.slate;
    const ink = isLit ? paints.black : entry ? rainbowInk(paints, place) : faint;
    const line = inset(row, 3, 0);
    pen.text(`${String(place + 1).padStart(2)}  ${entry?.name.slice(0, INITIALS) ?? '···'}`, line, { font, ink });
    const figure = entry ? `${figureOf(entry)}${entry.won ? ' ★' : '  '}` : '-  ';
    pen.text(figure, line, { font: pen.fontFor(figure, FIGURE_WIDTH), ink, align: 'right' });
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
    drawColumn(pen, cabinet, first, entries, newest);
  }
}

export function describeHallOfFame({ today, allTime }: Tables): Words[] {
  return [TODAY, ...describeScores(today), ALL_TIME, ...describeScores(allTime)];
}
