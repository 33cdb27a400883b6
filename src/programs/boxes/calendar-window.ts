import { inset, rect, type Rect, type Size } from '../../../emu/video/geometry.ts';
import type { LoadedGame } from '../../collection/collection.ts';
import type { Outcome } from '../../table/statistics.ts';
import { joinWords, t, tIn, type Phrase, type Words } from '../../text/phrase.ts';
import { LINE, NARROW, type Pen } from '../../ui/pen.ts';
import type { Command, Target } from '../../ui/scene.ts';
import type { Stage } from '../../ui/stage.ts';
import { isUpright } from '../../ui/theme.ts';
import { Window } from '../../ui/window.ts';
import { statisticsFile } from '../files.ts';
import { dailyAttempt } from '../play/attempts.ts';
import type { Routes } from '../routes.ts';
import type { System } from '../system.ts';

// prettier-ignore
const MONTHS = [
  t('January'), t('February'), t('March'), t('April'), tIn('a month', 'May'), t('June'),
  t('July'), t('August'), t('September'), t('October'), t('November'), t('December'),
];
const WEEKDAYS = [t('Mon'), t('Tue'), t('Wed'), t('Thu'), t('Fri'), tIn('a weekday', 'Sat'), tIn('a weekday', 'Sun')];

const MARKS: Readonly<Record<Outcome, readonly [mark: string, meaning: Phrase]>> = {
  won: ['★', tIn('a daily deal', 'won')],
  assisted: ['✓', tIn('a daily deal', 'won with help')],
  lost: ['×', tIn('a daily deal', 'lost')],
  open: ['○', tIn('a daily deal', 'begun')],
};

const lineIn = (cell: Rect): Rect => inset(cell, cell.width < 30 ? 2 : 4, 0);

/** The calendar has the size of the statistics window, so that it covers it. */
export const statisticsSize = ({ bounds }: Stage): Size => ({ width: 310, height: isUpright(bounds) ? 290 : 182 });

/** A month of daily deals and how each went. Any day up to today can be played. */
export class CalendarWindow extends Window {
  readonly id = 'calendar';
  readonly firstFocus = 'close';
  private readonly cellWidth = Math.floor(this.body.width / 7);
  private readonly cellHeight = isUpright(this.stage.bounds) ? 32 : 20;
  private monthsBack = 0;

  constructor(
    private readonly system: System,
    private readonly routes: Routes,
    private readonly game: LoadedGame,
  ) {
    super(system.stage, statisticsSize(system.stage));
  }

  get title(): Words {
    const first = this.dayOfMonth(1);
    return t('{month} {year}', { month: MONTHS[first.getUTCMonth()], year: first.getUTCFullYear() });
  }

  override targets(): Target[] {
    const { system, game } = this;
    const outcomes: Partial<Record<string, Outcome>> = system.fileStore.read(statisticsFile(game.about)).daily;
    const days = this.days()
      .filter(({ day }) => day <= system.host.today())
      .map(({ day, number, area }): Target => {
        const outcome = outcomes[day];
        const [mark, meaning] = outcome ? MARKS[outcome] : ['', tIn('a daily deal', 'not played')];
        return {
          ...area,
          id: day,
          label: joinWords([day, meaning], ', '),
          press: () => {
            const attempt = dailyAttempt(system, game, day);
            if (attempt) this.routes.play(attempt);
          },
          draw(pen, active) {
            const { roles } = pen;
            if (active) pen.surface.fill(area, roles.activePaper);
            pen.surface.outline(area, roles.text);
            if (day === system.host.today()) pen.surface.outline(inset(area, 1), roles.heading);
            pen.text(String(number), lineIn(area), { ink: active ? roles.activeText : roles.text });
            pen.text(mark, lineIn(area), {
              font: pen.bold,
              ink: active ? roles.activeText : roles.heading,
              align: 'right',
            });
          },
        };
      });
    return [...days, ...super.targets()];
  }

  describe(): Words[] {
    return [t('Daily deals. Choose a day to play it.')];
  }

  protected override buttons(): Command[] {
    const turn = (months: number) => (): void => {
      this.monthsBack = Math.max(0, this.monthsBack + months);
    };
    return [
      { id: 'earlier', label: t('◄ Earlier'), keys: ['PageUp', 'PadL'], run: turn(1) },
      { id: 'later', label: t('Later ►'), keys: ['PageDown', 'PadR'], run: turn(-1) },
    ];
  }

  protected drawBody(pen: Pen): void {
    const { body } = this;
    for (let weekday = 0; weekday < 7; weekday++) {
      pen.text(WEEKDAYS[weekday], rect(body.x + weekday * this.cellWidth, body.y, this.cellWidth, LINE), {
        ink: pen.roles.heading,
        align: 'centre',
      });
    }
    for (const { number, area } of this.days().filter(({ day }) => day > this.system.host.today())) {
      pen.text(String(number), lineIn(area), { ink: pen.roles.faintText });
    }
    const legend = joinWords(
      Object.values(MARKS).map((mark) => joinWords(mark, ' ')),
      '  ',
    );
    const height = NARROW.wrap(pen.read(legend), body.width).length * LINE;
    const foot = rect(body.x, body.y + body.height - height, body.width, height);
    pen.paragraph(legend, foot, { ink: pen.roles.text, align: 'centre' });
  }

  private dayOfMonth(number: number): Date {
    const [year, month] = this.system.host.today().split('-').map(Number);
    return new Date(Date.UTC(year, month - 1 - this.monthsBack, number));
  }

  private days(): { day: string; number: number; area: Rect }[] {
    const first = this.dayOfMonth(1);
    const blanks = (first.getUTCDay() + 6) % 7;
    return Array.from({ length: 31 }, (_, index) => this.dayOfMonth(index + 1))
      .filter((date) => date.getUTCMonth() === first.getUTCMonth())
      .map((date, index) => {
        const x = this.body.x + ((blanks + index) % 7) * this.cellWidth;
        const y = this.body.y + LINE + 1 + Math.floor((blanks + index) / 7) * this.cellHeight;
        return {
          day: date.toISOString().slice(0, 10),
          number: index + 1,
          area: rect(x, y, this.cellWidth - 1, this.cellHeight - 1),
        };
      });
  }
}
