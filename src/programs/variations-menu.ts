import { inset, rect, WIDTH, type Rect } from '../../emu/video/geometry.ts';
import type { Game } from '../games/game.ts';
import { GAMES } from '../games/games.ts';
import { joinWords, say, type Words } from '../text/phrase.ts';
import { alert, DECLINE } from '../ui/alert.ts';
import { barTargets, drawBar } from '../ui/bar.ts';
import { button } from '../ui/button.ts';
import { LINE, type Pen } from '../ui/pen.ts';
import type { Command, Scene, Target } from '../ui/scene.ts';
import { aboutCommand, keysCommand, rulesCommand } from './boxes/help.ts';
import { optionsCommand } from './boxes/options.ts';
import { scoresCommand } from './boxes/scores-window.ts';
import { variationsBanner } from './pictures/logo.ts';
import { latestOrNewAttempt } from './play/attempts.ts';
import type { Routes } from './routes.ts';
import type { System } from './system.ts';

const ROW_HEIGHT = 28;

/** Games that share their rules on screen share a row: Pyramid's Standard and Beginner Play. */
const ROWS: readonly Game[][] = GAMES.filter(({ program }) => program === 'variations')
  .map((game, _, all) => all.filter(({ help }) => help === game.help))
  .filter((row, index, all) => all.findIndex((other) => other[0] === row[0]) === index);

/** A row's words and picture, without its frame. */
export function drawGameRow(pen: Pen, area: Rect, game: Game, name: Words, active: boolean): void {
  const { roles } = pen;
  if (active) pen.surface.fill(area, roles.message);
  pen.icon(game.icon, rect(area.x + 2, area.y, 28, area.height));
  const words = rect(area.x + 34, area.y + (area.height >> 1) - LINE, area.width - 34, LINE);
  pen.text(name, words, { font: pen.fontFor(name, words.width), ink: active ? roles.messageText : roles.plateHeading });
  pen.text(game.summary, { ...words, y: words.y + LINE }, { ink: active ? roles.messageText : roles.plateText });
}

/** Variations' choice of five games. */
export class VariationsMenu implements Scene {
  readonly id = 'variations-menu';
  readonly title = 'Variations';

  constructor(
    private readonly system: System,
    private readonly routes: Routes,
    readonly firstFocus?: string,
  ) {}

  targets(): Target[] {
    const { system } = this;
    const { stage } = system;
    const rows = ROWS.flatMap((games, index): Target[] => {
      const [game] = games;
      const { id, name } = game.rules;
      const row = rect(14, stage.manner.tableTop + 41 + index * ROW_HEIGHT, 292, ROW_HEIGHT);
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
        label: joinWords([name, game.summary], ', '),
        keys: [String(index + 1)],
        focusPoint: { x: area.x + area.width - 20, y: row.y + ROW_HEIGHT / 2 },
        press: () => this.withMode(games, (chosen) => this.routes.play(latestOrNewAttempt(system, chosen))),
        draw: (pen, active) =>
          drawGameRow(pen, inset(area, 0, 1), game, joinWords([String(index + 1), name], ' '), active),
      };
      return [
        play,
        side(rulesCommand(stage, game), 208),
        side({ id: 'scores', label: say('Scores', 'Scores'), run: scores }, 251),
      ];
    });
    const quit = { id: 'quit', label: say('Quit', 'Quitter'), keys: ['q'], run: () => this.routes.desktop() };
    return [...rows, ...barTargets(stage, [optionsCommand(system), keysCommand(stage), aboutCommand(stage), quit])];
  }

  draw(pen: Pen): void {
    const { manner } = this.system.stage;
    pen.surface.clear(pen.roles.felt);
    pen.centred(variationsBanner(pen.paints), rect(0, manner.tableTop + 2, WIDTH, 32));
    manner.plate(pen, rect(9, manner.tableTop + 36, 302, ROWS.length * ROW_HEIGHT + 10));
    drawBar(pen, manner.bar);
  }

  back(byKey: boolean): void {
    if (byKey) this.routes.desktop();
  }

  private withMode(games: readonly Game[], use: (game: Game) => void): void {
    const [standard, beginner] = games;
    if (!beginner) return use(standard);
    alert(this.system.stage, {
      id: 'play-mode',
      icon: 'question',
      title: standard.rules.name,
      text: say(
        'Standard Play: two redeals, and a pass without a match forfeits.\nBeginner Play: no limit, and no forfeit.',
        'Standard : deux redonnes, et forfait après un tour sans paire.\nDébutant : ni limite ni forfait.',
      ),
      choices: [
        { id: 'standard', label: say('Standard', 'Standard'), keys: ['s'], run: () => use(standard) },
        { id: 'beginner', label: say('Beginner', 'Débutant'), keys: ['b'], run: () => use(beginner) },
        DECLINE,
      ],
    });
  }
}
