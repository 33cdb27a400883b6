import { inset, rect } from '../../../emu/video/geometry.ts';
import type { Listing } from '../../collection/collection.ts';
import { PLACES, timeText, type ScoreEntry } from '../../table/scores.ts';
import { t, type Words } from '../../text/phrase.ts';
import type { Pen } from '../../ui/pen.ts';
import { describeScores } from '../../programs/boxes/score-table.ts';
import { INITIALS, type Tables } from '../store/score-tables.ts';
import type { CabinetContext } from '../context.ts';
import { beatOf, blinksOn, accentInk, rainbowInk } from './arcade.ts';
import { drawBig } from './big-letters.ts';

const TODAY = t("TODAY'S BEST");
const ALL_TIME = t('ALL-TIME BEST');
const TOP = 53;
const PITCH = 12;
const COLUMN_WIDTH = 132;

const FIGURE_WIDTH = 64;

/** What an entry is ranked by: its time if it has one, and otherwise its score. */
export const figureOf = ({ seconds, score }: ScoreEntry): string =>
  seconds === undefined ? String(score) : timeText(seconds);

function drawColumn(
  pen: Pen,
  cabinet: CabinetContext,
  left: number,
  entries: readonly ScoreEntry[],
  newest?: string,
): void {
  const { paints, bold: font } = pen;
  // The rows come on one by one.
  for (let place = 0; place < Math.min(PLACES, 2 * beatOf(cabinet) + 2); place++) {
    const entry = entries.at(place);
    const row = rect(left, TOP + place * PITCH, COLUMN_WIDTH, PITCH - 1);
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

/** A game's two tables, side by side. The entry with the id `newest` flashes. */
export function drawHallOfFame(
  pen: Pen,
  cabinet: CabinetContext,
  game: Listing,
  { today, allTime }: Tables,
  newest?: string,
): void {
  const { paints, bold } = pen;

  drawBig(pen, game.name, rect(12, 13, 296, 22));
  for (const [left, heading, entries] of [
    [20, TODAY, today],
    [168, ALL_TIME, allTime],
  ] as const) {
    const band = rect(left, TOP - 15, COLUMN_WIDTH, 12);
    pen.surface.fill(band, paints.red);
    pen.text(heading, band, { font: bold, ink: paints.fourColours ? paints.black : paints.white, align: 'centre' });
    drawColumn(pen, cabinet, left, entries, newest);
  }
}

export function describeHallOfFame({ today, allTime }: Tables): Words[] {
  return [TODAY, ...describeScores(today), ALL_TIME, ...describeScores(allTime)];
}
