import { inset, rect, type Rect, type Size } from '../../../emu/video/geometry.ts';
import { joinWords, t, type Words } from '../../text/phrase.ts';
import { LINE, NARROW, type Pen } from '../../ui/pen.ts';
import type { Command, Target } from '../../ui/scene.ts';
import type { Stage } from '../../ui/stage.ts';
import { isUpright } from '../../ui/theme.ts';
import { Window } from '../../ui/window.ts';
import type { DailyResults } from '../desktop/daily-results.ts';
import type { System } from '../system.ts';
import { markOf, MARKS, monthOf, WEEKDAYS, type Month } from './month.ts';

/** The calendar has the size of the windows that open it, so that it covers them. */
export const statisticsSize = ({ bounds }: Stage): Size => ({ width: 314, height: isUpright(bounds) ? 307 : 187 });

export interface CalendarOptions {
  readonly results: () => DailyResults;
  readonly choose: (day: string) => void;
  /** Follows the legend. */
  readonly note?: Words;
}

/** A month of daily deals and how each went. Any day up to today can be chosen. */
export class CalendarWindow extends Window {
  readonly id = 'calendar';
  readonly firstFocus = 'close';
  private monthsBack = 0;

  constructor(
    private readonly system: System,
    private readonly options: CalendarOptions,
  ) {
    super(system.stage, () => statisticsSize(system.stage));
  }

  get title(): Words {
    return this.month.name;
  }

  override targets(): Target[] {
    const today = this.system.host.today();
    const results = this.options.results();
    const days = this.cells()
      .filter(({ day }) => day <= today)
      .map(({ day, number, area }): Target => {
        const [mark, meaning] = markOf(results[day]);
        return {
          ...area,
          id: day,
          label: joinWords([day, meaning], ', '),
          press: () => this.options.choose(day),
          draw(pen, active) {
            const { roles } = pen;
            const [numberArea, markArea] = placesIn(area);
            if (active) pen.surface.fill(area, roles.activePaper);
            pen.surface.outline(area, roles.text);
            if (day === today) pen.surface.outline(inset(area, 1), roles.heading);
            pen.text(String(number), numberArea, { ink: active ? roles.activeText : roles.text });
            pen.text(mark, markArea, {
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
    return [t('Daily deals. Choose a day to play it.'), this.options.note ?? []].flat();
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
    const width = Math.floor(body.width / 7);
    for (const [index, name] of WEEKDAYS.entries())
      pen.text(name, rect(body.x + index * width, body.y, width, LINE), { ink: pen.roles.heading, align: 'centre' });
    for (const { number, area } of this.cells().filter(({ day }) => day > this.system.host.today()))
      pen.text(String(number), placesIn(area)[0], { ink: pen.roles.faintText });
    const height = this.legendHeight();
    const foot = rect(body.x, body.y + body.height - height, body.width, height);
    pen.paragraph(this.legend(), foot, { ink: pen.roles.text, align: 'centre' });
  }

  private get month(): Month {
    return monthOf(this.system.host.today(), this.monthsBack);
  }

  private legend(): Words {
    const marks = Object.values(MARKS).map((mark) => joinWords(mark, ' '));
    const lines = isUpright(this.stage.bounds) ? [marks.slice(0, 2), marks.slice(2)] : [marks];
    return joinWords([lines.map((line) => joinWords(line, '  ')), this.options.note ?? []].flat(), '\n');
  }

  private legendHeight(): number {
    return NARROW.wrap(this.stage.read(this.legend()), this.body.width).length * LINE;
  }

  private cells(): { day: string; number: number; area: Rect }[] {
    const { body, month } = this;
    const width = Math.floor(body.width / 7);
    const height = Math.floor((body.height - LINE - 1 - this.legendHeight()) / month.weeks);
    return month.days.map(({ day, number, weekday, week }) => ({
      day,
      number,
      area: rect(body.x + weekday * width, body.y + LINE + 1 + week * height, width - 1, height - 1),
    }));
  }
}

/** Where a day's number and its mark go: side by side, or in a tall cell one above the other. */
function placesIn(cell: Rect): [Rect, Rect] {
  const inside = inset(cell, 4, 0);
  if (cell.height < cell.width) return [inside, inside];
  return [
    { ...inside, y: cell.y + 3, height: LINE },
    { ...inside, y: cell.y + cell.height - LINE - 3, height: LINE },
  ];
}
