import { inset, rect, WIDTH, type Rect } from '../../emu/video/geometry.ts';
import type { Listing } from '../collection/collection.ts';
import { joinWords, t, type Words } from '../text/phrase.ts';
import { alert, DECLINE } from '../ui/alert.ts';
import { barTargets, drawBar } from '../ui/bar.ts';
import { button } from '../ui/button.ts';
import { LINE, type Pen } from '../ui/pen.ts';
import type { Command, Scene, Target } from '../ui/scene.ts';
import { aboutCommand, keysCommand, rulesCommand } from './boxes/help.ts';
import { optionsCommand } from './boxes/options.ts';
import { scoresCommand } from './boxes/scores-window.ts';
import type { Routes } from './routes.ts';
import type { System } from './system.ts';

const ROW_HEIGHT = 28;

/** Variants of one game share a row, as Pyramid's Standard and Beginner Play do. */
function rowsOf(games: readonly Listing[]): Listing[][] {
  const rowOf = ({ id, variant }: Listing): string => variant?.of ?? id;
  return [...new Set(games.map(rowOf))].map((row) => games.filter((game) => rowOf(game) === row));
}

/** A row's words and picture, without its frame. */
export function drawGameRow(pen: Pen, area: Rect, game: Listing, name: Words, active: boolean): void {
  const { roles } = pen;
  if (active) pen.surface.fill(area, roles.message);
  pen.icon(game.icon ?? 'document', rect(area.x + 2, area.y, 28, area.height));
  const words = rect(area.x + 34, area.y + (area.height >> 1) - LINE, area.width - 34, LINE);
  pen.text(name, words, { font: pen.fontFor(name, words.width), ink: active ? roles.messageText : roles.plateHeading });
  pen.text(game.summary ?? '', { ...words, y: words.y + LINE }, { ink: active ? roles.messageText : roles.plateText });
}

/** The choice among the games of a suite. */
export class SuiteMenu implements Scene {
  readonly id: string;
  readonly title: Words;
  private readonly rows: readonly Listing[][];

  constructor(
    private readonly system: System,
    private readonly routes: Routes,
    private readonly suite: Listing,
    readonly firstFocus?: string,
  ) {
    this.id = `${suite.id}-menu`;
    this.title = suite.name;
    this.rows = rowsOf(system.collection.playable.filter((game) => game.suite === suite.id));
  }

  targets(): Target[] {
    const { system } = this;
    const { stage } = system;
    const rows = this.rows.flatMap((games, index): Target[] => {
      const [game] = games;
      const { id, name } = game;
      const row = rect(14, stage.theme.tableTop + 41 + index * ROW_HEIGHT, 292, ROW_HEIGHT);
      const area = { ...row, width: 204 };
      const side = (command: Command, left: number): Target => ({
        ...button({ ...command, id: `${command.id}-${id}`, keys: undefined }, rect(row.x + left, row.y + 6, 38, 16), {
          narrow: true,
        }),
        label: joinWords([command.label, name], ', '),
      });
      const scores = (): void => this.withMode(games, (chosen) => scoresCommand(system, chosen).run());
      const play: Target = {
        ...area,
        id,
        label: joinWords([name, game.summary ?? ''], ', '),
        keys: [String(index + 1)],
        focusPoint: { x: area.x + area.width - 20, y: row.y + ROW_HEIGHT / 2 },
        press: () => this.withMode(games, (chosen) => this.routes.resume(chosen)),
        draw: (pen, active) =>
          drawGameRow(pen, inset(area, 0, 1), game, joinWords([String(index + 1), name], ' '), active),
      };
      return [
        play,
        side(rulesCommand(system, game), 208),
        side({ id: 'scores', label: t('Scores'), run: scores }, 251),
      ];
    });
    const quit = { id: 'quit', label: t('Quit'), keys: ['q'], run: () => this.routes.desktop() };
    return [...rows, ...barTargets(stage, [optionsCommand(system), keysCommand(stage), aboutCommand(stage), quit])];
  }

  draw(pen: Pen): void {
    const { theme } = this.system.stage;
    pen.surface.clear(pen.roles.felt);
    const banner = this.system.collection.part(this.suite.id, 'title')?.banner?.(pen.paints);
    const head = rect(0, theme.tableTop + 2, WIDTH, 32);
    if (banner) pen.centred(banner, head);
    else pen.text(this.title, head, { font: pen.bold, ink: pen.roles.feltText, align: 'centre' });
    theme.plate(pen, rect(9, theme.tableTop + 36, 302, this.rows.length * ROW_HEIGHT + 10));
    drawBar(pen, theme.bar);
  }

  back(byKey: boolean): void {
    if (byKey) this.routes.desktop();
  }

  private withMode(games: readonly Listing[], use: (game: Listing) => void): void {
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
