import { rect, type Rect } from '../../../emu/video/geometry.ts';
import type { Ink } from '../../../emu/video/sprite.ts';
import type { LoadedGame } from '../../collection/collection.ts';
import { shippedDeals } from '../../table/daily.ts';
import { DEAL_KIND_NAMES, DEAL_KINDS } from '../../table/deal-kinds.ts';
import { gamesIn, totalsOf, type Scope, type Statistics, type Totals } from '../../table/statistics.ts';
import { joinWords, t, tIn, type Phrase, type Words } from '../../text/phrase.ts';
import { rowHeight } from '../../ui/button.ts';
import { LINE, type Pen } from '../../ui/pen.ts';
import type { Command, Target } from '../../ui/scene.ts';
import { Window } from '../../ui/window.ts';
import { statisticsFile } from '../files.ts';
import { playDaily } from '../play/play-daily.ts';
import type { Routes } from '../routes.ts';
import type { System } from '../system.ts';
import { CalendarWindow, statisticsSize } from './calendar-window.ts';

const SCOPES: readonly Scope[] = ['all', ...DEAL_KINDS];
const ROW_HEIGHT = 11;
const FIRST_COLUMN = 48;
const COLUMN_WIDTH = 40;
const BAR_PITCH = 6;

const COLUMNS: readonly (readonly [Phrase, (totals: Totals) => number | undefined])[] = [
  [tIn('statistics', 'Played'), ({ played }) => played],
  [tIn('statistics', 'Won'), ({ won }) => won],
  [tIn('statistics', 'Helped'), ({ assisted }) => assisted],
  [tIn('statistics', 'Streak'), ({ streak }) => streak],
  [tIn('statistics', 'Longest'), ({ longestStreak }) => longestStreak],
  [tIn('statistics', 'Best'), ({ best }) => best],
];

const scopeName = (scope: Scope): Phrase => (scope === 'all' ? tIn('deals', 'All') : DEAL_KIND_NAMES[scope]);

/** A game's figures for each kind of deal, with a chart of the latest scores of the kind that is chosen. */
export class StatisticsWindow extends Window {
  readonly id = 'statistics';
  readonly title: Words;
  private scope: Scope = 'all';

  constructor(
    private readonly system: System,
    private readonly routes: Routes,
    private readonly game: LoadedGame,
  ) {
    super(system.stage, () => statisticsSize(system.stage));
    this.title = t('{game} · Statistics', { game: game.about.name });
  }

  override targets(): Target[] {
    const rows = SCOPES.map((scope, index): Target => {
      const totals = totalsOf(this.game.rules, this.statistics(), scope);
      const figures = COLUMNS.map(([, figure]) => String(figure(totals) ?? '-'));
      const area = this.row(index + 1);
      return {
        ...area,
        id: `kind-${scope}`,
        label: joinWords(
          [
            scopeName(scope),
            ...COLUMNS.map(([name], column) => t('{heading}: {text}', { heading: name, text: figures[column] })),
          ],
          ', ',
        ),
        press: () => {
          this.scope = scope;
        },
        draw: (pen, active) => {
          if (active) pen.surface.fill(area, pen.roles.activePaper);
          const name = joinWords([scope === this.scope ? '►' : '', scopeName(scope)], '');
          this.drawRow(pen, area, name, figures, active ? pen.roles.activeText : pen.roles.text);
        },
      };
    });
    return [...super.targets(), ...rows];
  }

  describe(): Words[] {
    const scores = this.charted().map(({ score }) => score ?? '-');
    return [t('Latest scores: {scores}', { scores: scores.join(', ') })];
  }

  protected override buttons(): Command[] {
    const { system, routes, game, stage } = this;
    const calendar = {
      results: () => this.statistics().daily,
      choose: (day: string) => playDaily(system, routes, game, day),
      note: game.fairDeals ? undefined : t('Winnable deals'),
    };
    const open = (): void => stage.open(new CalendarWindow(system, calendar));
    const next = (): void => {
      this.scope = SCOPES[(SCOPES.indexOf(this.scope) + 1) % SCOPES.length];
    };
    // A row of one line is too low for a finger.
    const isLow = this.rowHeight < rowHeight(stage, ROW_HEIGHT);
    return [
      ...(shippedDeals(game) ? [{ id: 'calendar', label: t('Calendar'), run: open }] : []),
      ...(isLow ? [{ id: 'more', label: t('Next chart'), run: next }] : []),
    ];
  }

  protected drawBody(pen: Pen): void {
    const { body } = this;
    const { roles, surface } = pen;
    this.drawRow(
      pen,
      this.row(0),
      t('Deals'),
      COLUMNS.map(([name]) => name),
      roles.heading,
    );
    const caption = rect(body.x, body.y + (SCOPES.length + 1) * this.rowHeight + 2, body.width, LINE);
    const games = this.charted();
    const highest = Math.max(1, ...games.map(({ score }) => score ?? 0));
    const isNarrow = this.perLine < COLUMNS.length;
    const legend = { ...caption, height: 2 * LINE };
    const used = pen.paragraph(t('Latest scores. Solid bars are wins.'), legend, { ink: roles.heading });
    const top = { ...caption, y: caption.y + (isNarrow ? used : 0) };
    if (highest > 1) pen.text(t('Top: {highest}', { highest }), top, { ink: roles.heading, align: 'right' });
    const floor = body.y + body.height - 1;
    const tallest = floor - top.y - LINE - 2;
    surface.fill(rect(body.x, floor, body.width, 1), roles.text);
    games.forEach(({ outcome, score = 0 }, index) => {
      const height = Math.max(3, Math.round((score / highest) * tallest));
      const bar = rect(body.x + index * BAR_PITCH, floor - height + 1, BAR_PITCH - 1, height);
      if (outcome === 'won') surface.fill(bar, roles.heading);
      surface.outline(bar, roles.text);
    });
  }

  /** In narrow bounds each row of the table takes two lines. */
  private get perLine(): number {
    return Math.floor((this.body.width - FIRST_COLUMN) / COLUMN_WIDTH);
  }

  private get rowHeight(): number {
    return Math.ceil(COLUMNS.length / this.perLine) * ROW_HEIGHT;
  }

  private charted(): Statistics['games'] {
    const finished = gamesIn(this.statistics(), this.scope).filter(({ outcome }) => outcome !== 'open');
    return finished.slice(-Math.floor(this.body.width / BAR_PITCH));
  }

  private row(index: number): Rect {
    return rect(this.body.x, this.body.y + index * this.rowHeight, this.body.width, this.rowHeight);
  }

  private drawRow(pen: Pen, area: Rect, name: Words, figures: readonly Words[], ink: Ink): void {
    const { perLine } = this;
    if (area.height > ROW_HEIGHT)
      pen.surface.fill({ ...area, y: area.y + area.height - 1, height: 1 }, pen.roles.faintText);
    pen.text(name, rect(area.x + 1, area.y, FIRST_COLUMN + 12, ROW_HEIGHT), { ink });
    figures.forEach((figure, column) => {
      const x = area.x + FIRST_COLUMN + (column % perLine) * COLUMN_WIDTH;
      const y = area.y + Math.floor(column / perLine) * ROW_HEIGHT;
      pen.text(figure, rect(x, y, COLUMN_WIDTH, ROW_HEIGHT), { ink, align: 'right' });
    });
  }

  private statistics(): Statistics {
    return this.system.fileStore.read(statisticsFile(this.game.about));
  }
}
