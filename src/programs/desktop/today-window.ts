import { contains, inset, rect, type Point, type Rect } from '../../../emu/video/geometry.ts';
import type { Listing } from '../../collection/collection.ts';
import { shippedDeals } from '../../table/daily.ts';
import { isInProgress } from '../../table/saves.ts';
import type { Outcome } from '../../table/statistics.ts';
import { joinWords, t, tIn, type Words } from '../../text/phrase.ts';
import { button, buttonHeight, CLOSE } from '../../ui/button.ts';
import { ScrollingList } from '../../ui/list.ts';
import { LINE, type Pen } from '../../ui/pen.ts';
import type { Scene, Target } from '../../ui/scene.ts';
import type { Stage } from '../../ui/stage.ts';
import { isUpright, windowInterior } from '../../ui/theme.ts';
import { CalendarWindow } from '../boxes/calendar-window.ts';
import { markOf } from '../boxes/month.ts';
import { statisticsFile } from '../files.ts';
import { playDaily } from '../play/play-daily.ts';
import { unfinishedSaves } from '../play/attempts.ts';
import type { Routes } from '../routes.ts';
import type { System } from '../system.ts';
import { dailyResults, streakLine, TODAY } from './daily-results.ts';
import { drawLittleMonth, LITTLE_MONTH } from './little-month.ts';

const TILE_PITCH = 24;
const ROWS = 7;

/** Every game's deal of one day, with the streak and the month. A game is loaded only when it is chosen. */
export class TodayWindow implements Scene {
  readonly id = 'today';
  private readonly stage: Stage;
  private readonly list: ScrollingList;
  /** A day from the calendar. Without one, the window moves on at midnight. */
  private chosenDay?: string;

  constructor(
    private readonly system: System,
    private readonly routes: Routes,
  ) {
    const { stage, collection, loader } = system;
    this.stage = stage;
    this.list = new ScrollingList(stage);
    // Only its code says whether an added game has daily deals.
    for (const { id, source } of collection.gameListings)
      if (source && !collection.isLoaded(id, ['game'])) loader.wait(collection.load(id, ['game']), () => {});
  }

  get title(): Words {
    return joinWords([this.day === this.system.host.today() ? TODAY : t('Daily deals'), this.day], ' · ');
  }

  targets(): Target[] {
    const { games, month, close } = this.layout();
    const layout = { area: games, rowHeight: TILE_PITCH, columns: 2 };
    return [
      ...this.list.targets(this.games(), layout, (listing, cell) => this.tile(listing, cell)),
      this.monthTarget(month),
      button({ id: 'close', label: CLOSE, run: () => this.back() }, close),
    ];
  }

  draw(pen: Pen): void {
    const { box, words } = this.layout();
    const [done, streak] = this.describe();
    this.stage.theme.window(pen, box, this.title);
    const used = pen.paragraph(done, words, { ink: pen.roles.heading, align: 'centre' }) + 2;
    const rest = { ...words, y: words.y + used, height: words.height - used };
    pen.paragraph(streak, rest, { ink: pen.roles.text, align: 'centre' });
  }

  describe(): Words[] {
    const { system } = this;
    const games = this.games();
    const won = games.filter((listing) => this.outcomeOf(listing) === 'won').length;
    return [
      t('Won: {won} of {total}', { won, total: games.length }),
      streakLine(dailyResults(system), system.host.today()),
    ];
  }

  back(): void {
    this.stage.close(this);
  }

  miss(at: Point): void {
    if (!contains(this.layout().box, at)) this.back();
  }

  private get day(): string {
    return this.chosenDay ?? this.system.host.today();
  }

  /** Ours all have daily deals. */
  private games(): Listing[] {
    const { collection } = this.system;
    return collection.gameListings.filter(({ id, source }) => {
      const game = collection.part(id, 'game');
      return game ? shippedDeals(game) : !source;
    });
  }

  private outcomeOf(listing: Listing): Outcome | undefined {
    return this.system.fileStore.read(statisticsFile(listing)).daily[this.day];
  }

  private tile(listing: Listing, cell: Rect): Target {
    const { system, routes, day } = this;
    const area = { ...cell, width: cell.width - 1, height: cell.height - 1 };
    const outcome = this.outcomeOf(listing);
    const isSaved = unfinishedSaves(system, listing).some((save) => save.day === day && isInProgress(save));
    const [mark, meaning] = markOf(outcome);
    const state = isSaved && outcome === 'open' ? tIn('a daily deal', 'resume') : meaning;
    return {
      ...area,
      id: `daily-${listing.id}`,
      label: joinWords([listing.name, state], ', '),
      press: () => system.withGame(listing.id, (game) => playDaily(system, routes, game, day)),
      draw(pen, active) {
        const { roles, surface } = pen;
        const line = { ...inset(area, 3, 0), y: area.y + 2, height: LINE };
        const ink = active ? roles.activeText : roles.text;
        if (active) surface.fill(area, roles.activePaper);
        surface.outline(area, roles.text);
        if (outcome === 'won') surface.outline(inset(area, 1), roles.heading);
        // The name is read here so that a long one may be cut short.
        pen.text(pen.read(listing.name), line, { ink, shorten: true });
        const words = outcome ? joinWords([mark, state], ' ') : joinWords(['►', tIn('a daily deal', 'play')], ' ');
        pen.text(
          words,
          { ...line, y: line.y + LINE - 1 },
          { ink: outcome && !active ? roles.heading : ink, align: 'right' },
        );
      },
    };
  }

  private monthTarget(area: Rect): Target {
    const { system, stage } = this;
    const choose = (day: string): void => {
      this.chosenDay = day === system.host.today() ? undefined : day;
      stage.close(stage.scene);
    };
    return {
      ...area,
      id: 'calendar',
      label: t('Calendar'),
      keys: ['c'],
      press: () => stage.open(new CalendarWindow(system, { results: () => dailyResults(system), choose })),
      draw: (pen, active) => {
        pen.surface.outline(area, pen.roles.text);
        if (active) pen.surface.outline(inset(area, 1), pen.roles.text);
        drawLittleMonth(pen, area, dailyResults(system), this.day, system.host.today());
      },
    };
  }

  /** The month, the streak and the button stand to the right of the games, or upright under them. */
  private layout(): Record<'box' | 'games' | 'month' | 'words' | 'close', Rect> {
    const { bounds, tableBounds } = this.stage;
    const box = rect(bounds.x + 2, tableBounds.y + 1, bounds.width - 6, tableBounds.height - 2);
    const { x, y, width, height } = windowInterior(box);
    const tall = buttonHeight(this.stage);
    const side = LITTLE_MONTH.width;
    if (isUpright(bounds)) {
      const games = rect(x, y, width + 1, ROWS * TILE_PITCH);
      const month = { ...LITTLE_MONTH, x, y: y + games.height + 6 };
      const words = rect(x + side + 3, month.y + 2, width - side - 3, month.height + 8);
      return { box, games, month, words, close: rect(x + (width >> 2), y + height - tall - 4, width >> 1, tall) };
    }
    const left = x + width - side;
    const month = { ...LITTLE_MONTH, x: left, y };
    const close = rect(left + 1, y + height - tall - 2, side - 3, tall);
    const words = rect(left, y + month.height + 4, side, close.y - y - month.height - 4);
    return { box, games: rect(x, y, width - side - 3, ROWS * TILE_PITCH), month, words, close };
  }
}
