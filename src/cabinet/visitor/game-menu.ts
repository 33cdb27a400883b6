import { contains, inset, rect, WIDTH, type Point, type Rect } from '../../../emu/video/geometry.ts';
import type { LoadedGame } from '../../collection/collection.ts';

import { joinWords, t, type Words } from '../../text/phrase.ts';
import { LINE, type Pen } from '../../ui/pen.ts';
import type { Target } from '../../ui/scene.ts';
import { DESKTOP_MACHINE } from '../../programs/routes.ts';
import { drawGameRow } from '../../programs/suite-menu.ts';
import { creditNote, drawCoinLine, INSERT_COIN } from '../look/arcade.ts';
import { drawBig } from '../look/big-letters.ts';
import { drawPrompts, promptLine, promptsFor, type Prompt } from '../look/prompts.ts';
import { INITIALS } from '../store/score-tables.ts';
import type { Screen, CabinetContext } from '../context.ts';
import { startGame } from './visits.ts';

const LIST = rect(4, 20, 312, 156);
const PROMPT_LINE = rect(0, 178, WIDTH, 11);
const TALLEST_ROW = 30;

/** The games on offer. Choosing one spends a credit. */
export class GameMenu implements Screen {
  readonly id = 'cabinet-menu';
  readonly title = t('Choose a game');
  readonly audience = 'visitor';
  readonly home = DESKTOP_MACHINE;

  constructor(private readonly cabinet: CabinetContext) {}

  targets(): Target[] {
    const games = this.cabinet.offer.listings.map(({ id }) => this.cabinet.host.collection.game(id));
    const height = Math.min(TALLEST_ROW, Math.floor((LIST.height - 2) / games.length));
    const top = LIST.y + ((LIST.height - games.length * height) >> 1);
    return games.map((game, index) => {
      const area = rect(LIST.x + 1, top + index * height, LIST.width - 2, height);
      return {
        ...area,
        id: game.rules.id,
        label: joinWords([game.about.name, game.about.summary ?? ''], ', '),
        press: () => this.choose(game),
        draw: (pen, active) => this.drawRow(pen, area, game, active || this.isPicked(game)),
      };
    });
  }

  draw(pen: Pen): void {
    const { cabinet } = this;
    const { surface, paints, roles } = pen;
    surface.clear(paints.black);
    drawBig(pen, this.title, rect(0, 2, WIDTH, 19));
    surface.fill(LIST, roles.plate);
    surface.outline(LIST, roles.feltLine);
    drawPrompts(pen, this.prompts(), PROMPT_LINE);
    const call = cabinet.accounts.canPlay ? t('READY TO PLAY') : INSERT_COIN;
    drawCoinLine(pen, cabinet, rect(LIST.x, 190, LIST.width, LINE), call);
  }

  describe(): Words[] {
    return [creditNote(this.cabinet), promptLine(this.prompts())];
  }

  key(key: string): boolean {
    if (key === 'PadStart') this.cabinet.stage.focus.among(this.targets())?.press();
    return key === 'PadStart';
  }

  pointerMoved(at: Point): void {
    const row = this.targets().find((target) => contains(target, at));
    if (row) this.cabinet.stage.focus.moveTo(row.id);
  }

  messageTop(): number {
    return PROMPT_LINE.y;
  }

  review(unattended: number): void {
    if (unattended >= this.cabinet.config.menuSeconds) this.cabinet.attract();
  }

  /** Start plays the row that has the focus, so that row is lit even while a pointer is elsewhere. */
  private isPicked({ rules }: LoadedGame): boolean {
    const { stage } = this.cabinet;
    return stage.activeId === undefined && stage.focus.among(this.targets())?.id === rules.id;
  }

  private prompts(): Prompt[] {
    return promptsFor(this.cabinet.panel.inUse, 'play');
  }

  private drawRow(pen: Pen, area: Rect, game: LoadedGame, active: boolean): void {
    const { roles } = pen;
    drawGameRow(pen, area, game.about, game.about.name, active);
    const best = this.cabinet.tables.of(game).allTime.at(0);
    if (!best) return;
    const line = inset(rect(area.x, area.y + (area.height >> 1) - LINE, area.width, LINE), 4, 0);
    const ink = active ? roles.messageText : roles.plateText;
    pen.text(`★ ${best.name.slice(0, INITIALS)} ${best.score}`, line, { font: pen.bold, ink, align: 'right' });
  }

  private choose(game: LoadedGame): void {
    const { cabinet } = this;
    if (cabinet.accounts.canPlay) return startGame(cabinet, game);
    cabinet.stage.sound('refusal');
    cabinet.stage.tell(t('You need a credit. Insert a coin.'));
  }
}
