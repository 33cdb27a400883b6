import { clamp, inset, rect, type Rect } from '../../emu/video/geometry.ts';
import type { Listing } from '../collection/collection.ts';
import { joinWords, t, type Words } from '../text/phrase.ts';
import { alert, DECLINE } from '../ui/alert.ts';
import { barTargets, drawBar } from '../ui/bar.ts';
import { button, suitsFingers } from '../ui/button.ts';
import { ScrollingList, type ListLayout } from '../ui/list.ts';
import { LINE, NARROW, type Pen } from '../ui/pen.ts';
import type { Command, Scene, Target } from '../ui/scene.ts';
import { isUpright } from '../ui/theme.ts';
import { aboutCommand } from './boxes/about.ts';
import { keysCommand, rulesCommand } from './boxes/help.ts';
import { rememberedGuide } from './play/guide-offer.ts';
import { optionsCommand } from './boxes/options.ts';
import { scoresCommand } from './boxes/scores-command.ts';
import type { Routes } from './routes.ts';
import type { System } from './system.ts';

const ROW_HEIGHT = 28;
const UPRIGHT_ROW_HEIGHT = 52;

/** Variants of one game share a row, as Pyramid's Standard and Beginner Play do. */
function rowsOf(games: readonly Listing[]): Listing[][] {
  const rowOf = ({ id, variant }: Listing): string => variant?.of ?? id;
  return [...new Set(games.map(rowOf))].map((row) => games.filter((game) => rowOf(game) === row));
}

/** A row's words and picture, without its frame. `aside` goes to the right of the name. */
export function drawGameRow(pen: Pen, area: Rect, game: Listing, name: Words, active: boolean, aside = ''): void {
  const { roles, bold } = pen;
  if (active) pen.surface.fill(area, roles.message);
  pen.icon(game.icon ?? 'document', rect(area.x + 2, area.y, 28, area.height));
  const [summary, width] = [game.summary ?? '', area.width - 34];
  const asideFont = isUpright(pen.bounds) ? NARROW : bold;
  const room = aside ? width - asideFont.measure(aside) - 8 : width;
  const most = Math.floor((area.height - 1) / LINE);
  const nameLines = most > 3 && !aside && bold.wrap(pen.read(name), room).length === 2 ? 2 : 1;
  const lines = clamp(NARROW.wrap(pen.read(summary), width).length, 1, Math.max(1, most - nameLines));
  const line = rect(area.x + 34, area.y + (area.height >> 1) - ((lines + nameLines) * LINE) / 2, width, LINE);
  const ink = active ? roles.messageText : roles.plateHeading;
  const plain = active ? roles.messageText : roles.plateText;
  if (nameLines > 1) pen.paragraph(name, { ...line, height: 2 * LINE }, { font: bold, ink });
  else pen.text(name, { ...line, width: room }, { font: pen.fontFor(name, room), ink, shorten: true });
  pen.text(aside, { ...line, width: width - 4 }, { font: asideFont, ink: plain, align: 'right' });
  const below = { ...line, y: line.y + nameLines * LINE, height: lines * LINE };
  pen.paragraph(summary, below, { ink: plain, shorten: true });
}

/** The choice among the games of a suite. */
export class SuiteMenu implements Scene {
  readonly id: string;
  readonly title: Words;
  private readonly rows: readonly Listing[][];
  private readonly list: ScrollingList;

  constructor(
    private readonly system: System,
    private readonly routes: Routes,
    private readonly suite: Listing,
    readonly firstFocus?: string,
  ) {
    this.id = `${suite.id}-menu`;
    this.title = suite.name;
    this.list = new ScrollingList(system.stage);
    this.rows = rowsOf(system.collection.playable.filter((game) => game.suite === suite.id));
  }

  targets(): Target[] {
    const { system } = this;
    const { stage } = system;
    const rows = this.list.targets(this.rows, this.layout(), (games, row, index) => this.rowTargets(games, row, index));
    return [
      ...rows,
      ...barTargets(stage, [optionsCommand(system), keysCommand(stage), aboutCommand(stage), this.quit()]),
    ];
  }

  sideButtons(): Command[] {
    return [optionsCommand(this.system), this.quit()];
  }

  /** The first nine rows answer to their numbers, in view or not. */
  shortcuts(): Command[] {
    return this.rows
      .slice(0, 9)
      .map((games, index) => ({ id: games[0].id, label: '', keys: [String(index + 1)], run: () => this.play(games) }));
  }

  draw(pen: Pen): void {
    const { stage, collection } = this.system;
    const table = stage.tableBounds;
    pen.surface.clear(pen.roles.felt);
    const banner = collection.part(this.suite.id, 'title')?.banner?.(pen.paints);
    const head = rect(table.x, table.y + 2, table.width, 32);
    if (banner && banner.width <= head.width) pen.centred(banner, head);
    else
      pen.text(this.title, head, {
        font: pen.fontFor(this.title, head.width),
        ink: pen.roles.feltText,
        align: 'centre',
        shorten: true,
      });
    stage.theme.plate(pen, inset(this.layout().area, -5));
    drawBar(pen, stage.barBounds);
  }

  back(byKey: boolean): void {
    if (byKey) this.routes.desktop();
  }

  private quit(): Command {
    return { id: 'quit', label: t('Quit'), keys: ['q'], run: () => this.routes.desktop() };
  }

  private layout(): ListLayout {
    const table = this.system.stage.tableBounds;
    const [margin, rowHeight] = isUpright(table) ? [7, UPRIGHT_ROW_HEIGHT] : [14, ROW_HEIGHT];
    const shown = Math.min(this.rows.length, Math.floor((table.height - 46) / rowHeight));
    return { area: rect(table.x + margin, table.y + 41, table.width - 2 * margin, shown * rowHeight), rowHeight };
  }

  /** Rules and Scores stand beside the game, and upright one above the other. */
  private rowTargets(games: readonly Listing[], row: Rect, index: number): Target[] {
    const { system } = this;
    const [game] = games;
    const { id, name, summary } = game;
    const upright = isUpright(system.stage.bounds);
    const area = { ...row, width: row.width - (upright ? 44 : 88) };
    const forFingers = suitsFingers(system.stage);
    const height = upright || forFingers ? 22 : 16;
    const side = (command: Command, order: number): Target => {
      const place = upright
        ? rect(row.x + row.width - 42, row.y + 2 + order * (height + 2), 41, height)
        : rect(row.x + row.width - 84 + order * 43, row.y + ((row.height - height) >> 1), 38, height);
      return {
        ...button({ ...command, id: `${command.id}-${id}`, keys: undefined }, place, { narrow: true }),
        label: joinWords([command.label, name], ', '),
      };
    };
    const scores = (): void => this.withVariant(games, (chosen) => scoresCommand(system, chosen).run());
    const play: Target = {
      ...area,
      id,
      label: summary ? joinWords([name, summary], ', ') : name,
      focusPoint: { x: area.x + area.width - 20, y: row.y + (area.height >> 1) },
      press: () => this.play(games),
      draw: (pen, active) =>
        drawGameRow(
          pen,
          inset(area, 0, 1),
          game,
          forFingers ? name : joinWords([String(index + 1), name], ' '),
          active,
        ),
    };
    return [
      play,
      ...(game.kind === 'game'
        ? [side(rulesCommand(system, game, { ...rememberedGuide(system, game), play: () => this.play(games) }), 0)]
        : []),
      side({ id: 'scores', label: t('Scores'), run: scores }, 1),
    ];
  }

  private play(games: readonly Listing[]): void {
    const { routes } = this;
    this.withVariant(games, (chosen) => (chosen.kind === 'game' ? routes.resume(chosen) : routes.launch(chosen)));
  }

  private withVariant(games: readonly Listing[], use: (game: Listing) => void): void {
    if (games.length === 1) return use(games[0]);
    const choices = games.map((game) => {
      const { id, label } = game.variant ?? { id: game.id, label: game.name };
      return { id, label, keys: [id[0]], run: () => use(game) };
    });
    const text = joinWords(
      games.map(({ variant }) => variant?.summary ?? ''),
      '\n',
    );
    alert(this.system.stage, {
      id: 'play-mode',
      icon: 'question',
      title: games[0].name,
      text,
      choices: [...choices, DECLINE],
    });
  }
}
