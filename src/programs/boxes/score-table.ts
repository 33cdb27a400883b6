/** A score table's rows, as its window and the end of a game draw them. */
import { inset, rect, type Rect } from '../../../emu/video/geometry.ts';
import type { Ranking } from '../../table/rules.ts';
import { PLACES, timeText, type ScoreEntry } from '../../table/scores.ts';
import { joinWords, t, tIn, type Words } from '../../text/phrase.ts';
import { LINE, type Pen, type TextStyle } from '../../ui/pen.ts';

/** What the line under the headings takes. */
export const RULE_HEIGHT = 2;
/** Below this width the deal and the date do not fit on an entry's line. */
const WIDE = 280;
const WIDTHS = { place: 17, score: 32, star: 9, tieBreak: 29, time: 31, deal: 53, date: 53 };

/** The time in a game that ranks by time, and otherwise the score. */
export const resultText = ({ score, seconds }: ScoreEntry): string =>
  seconds === undefined ? String(score) : timeText(seconds);

/** How equal wins are ranked, if not by age alone. */
export const tieRule = ({ tieBreak, breaksTiesByTime }: Ranking): Words | undefined =>
  tieBreak?.explanation ?? (breaksTiesByTime ? t('Equal wins: the faster comes first.') : undefined);

/** Such as "Stock: 5" and "Time: 1:20". */
export function tieNotes({ tieBreak, tieSeconds }: ScoreEntry, ranking: Ranking = {}): Words[] {
  const note = (heading: Words, text: string): Words => t('{heading}: {text}', { heading, text });
  return [
    ...(tieBreak === undefined || !ranking.tieBreak ? [] : [note(ranking.tieBreak.label, String(tieBreak))]),
    ...(tieSeconds === undefined ? [] : [note(t('Time'), timeText(tieSeconds))]),
  ];
}

export const describeScores = (entries: readonly ScoreEntry[], ranking?: Ranking): Words[] =>
  entries.length === 0
    ? [t('No scores yet.')]
    : entries.map((entry, index) =>
        joinWords(
          [`${index + 1}. ${entry.name}, ${resultText(entry)}, ${entry.day}`, ...tieNotes(entry, ranking)],
          ', ',
        ),
      );

interface Column {
  readonly width: number;
  readonly heading: Words;
  /** How far the heading may reach over the column before. */
  readonly headingOverhang?: number;
  readonly text: (entry: ScoreEntry) => string;
  readonly isBold?: boolean;
  readonly isAccent?: boolean;
}

function rankColumns({ ranksByTime, tieBreak, breaksTiesByTime }: Ranking): Column[] {
  const time = ({ tieSeconds }: ScoreEntry): string => (tieSeconds === undefined ? '-' : timeText(tieSeconds));
  const figure = (entry: ScoreEntry): string => String(entry.tieBreak ?? '-');
  return [
    { width: WIDTHS.score, heading: ranksByTime ? t('Time') : t('Score'), text: resultText, isBold: true },
    { width: WIDTHS.star, heading: '', text: ({ won }) => (won ? '★' : ''), isAccent: true },
    ...(tieBreak
      ? [{ width: WIDTHS.tieBreak, heading: tieBreak.label, headingOverhang: WIDTHS.star - 2, text: figure }]
      : []),
    ...(breaksTiesByTime ? [{ width: WIDTHS.time, heading: t('Time'), text: time }] : []),
  ];
}

const ORIGIN_COLUMNS: readonly Column[] = [
  { width: WIDTHS.deal, heading: tIn('a column of deal numbers', 'Deal'), text: ({ deal }) => String(deal ?? '') },
  { width: WIDTHS.date, heading: t('Date'), text: ({ day }) => day },
];

export interface ScoreTable {
  readonly entries: readonly ScoreEntry[];
  readonly ranking: Ranking;
  /** Of a place. In a narrow area the deal and the date show only if it has two lines. */
  readonly rowHeight: number;
  /** The id of the entry to light up. If not all ten places fit, those around it show. */
  readonly newest?: string;
}

export function drawScoreTable(pen: Pen, area: Rect, { entries, ranking, rowHeight, newest }: ScoreTable): void {
  const { roles, surface } = pen;
  const isWide = area.width >= WIDE;
  const columns = [...rankColumns(ranking), ...(isWide ? ORIGIN_COLUMNS : [])];
  const below = !isWide && rowHeight >= 2 * LINE ? ORIGIN_COLUMNS : [];
  const widthOf = (all: readonly Column[]): number => all.reduce((sum, { width }) => sum + width, 0);
  const nameLeft = WIDTHS.place + (isWide ? 5 : 2);
  const nameWidth = area.width - nameLeft - widthOf(columns);
  const nameArea = (y: number): Rect => rect(area.x + nameLeft, y, nameWidth, LINE);
  const eachCell = (y: number, draw: (column: Column, cell: Rect) => void): void => {
    for (const [line, all] of [columns, below].entries()) {
      let x = area.x + area.width - widthOf(all);
      for (const column of all) {
        draw(column, rect(x, y + line * LINE, column.width, LINE));
        x += column.width;
      }
    }
  };

  pen.text(t('Name'), nameArea(area.y), { ink: roles.heading });
  const right = { align: 'right', shorten: true } as const;
  eachCell(area.y, ({ heading, headingOverhang: extra = 0 }, cell) =>
    pen.text(heading, { ...cell, x: cell.x - extra, width: cell.width + extra }, { ...right, ink: roles.heading }),
  );
  surface.fill(rect(area.x, area.y + rowHeight, area.width, 1), roles.text);

  const count = Math.min(PLACES, Math.floor((area.height - RULE_HEIGHT) / rowHeight) - 1);
  const litIndex = entries.findIndex(({ id }) => id === newest);
  const first = Math.max(0, Math.min(PLACES - count, litIndex - (count >> 1)));
  // One font for all the names, so that the table looks even.
  const nameFont = entries.map(({ name }) => pen.fontFor(name, nameWidth + 1)).find((font) => font !== pen.bold);
  for (let index = first; index < first + count; index++) {
    const entry = entries.at(index);
    const y = area.y + RULE_HEIGHT + (index - first + 1) * rowHeight;
    const isLit = index === litIndex;
    const ink = isLit ? roles.activeText : roles.text;
    if (isLit) surface.fill(inset(rect(area.x, y, area.width, rowHeight), -1, 0), roles.activePaper);
    if (below.length > 0)
      surface.fill(rect(area.x, y + rowHeight - 1, area.width - widthOf(below), 1), roles.faintText);
    pen.text(String(index + 1), rect(area.x, y, WIDTHS.place - 1, LINE), { ink, font: pen.bold, align: 'right' });
    if (!entry) {
      pen.text('· · · · · ·', nameArea(y), { ink: roles.faintText });
      continue;
    }
    pen.text(entry.name, nameArea(y), { ink, font: nameFont ?? pen.bold, shorten: true });
    eachCell(y, ({ text, isBold, isAccent }, cell) => {
      const style: TextStyle = { ...right, ink: isAccent && !isLit ? roles.heading : ink };
      pen.text(text(entry), cell, isBold ? { ...style, font: pen.fontFor(text(entry), cell.width) } : style);
    });
  }
}
