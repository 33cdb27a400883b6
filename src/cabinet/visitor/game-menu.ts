import { centredIn, contains, inset, rect, type Point, type Rect } from '../../../emu/video/geometry.ts';
import type { Listing } from '../../collection/collection.ts';
import { DESKTOP_MACHINE } from '../../programs/routes.ts';
import { drawGameRow } from '../../programs/suite-menu.ts';
import { joinWords, t, type Words } from '../../text/phrase.ts';
import { ScrollingList } from '../../ui/list.ts';
import { LINE, type Pen } from '../../ui/pen.ts';
import type { Target } from '../../ui/scene.ts';
import { isUpright } from '../../ui/theme.ts';
import type { CabinetContext, Screen } from '../context.ts';
import { creditNote, drawCoinLine, INSERT_COIN, OUT_OF_ORDER } from '../look/arcade.ts';
import { drawBig } from '../look/big-letters.ts';
import { resultText } from '../../programs/boxes/score-table.ts';
import { drawPrompts, promptLine, promptsFor, type Prompt } from '../look/prompts.ts';
import { INITIALS } from '../store/score-tables.ts';
import { startVisit } from './visits.ts';

const WIDE_ROW = { least: 22, most: 30 };
/** A summary takes two lines. */
const UPRIGHT_ROW = { least: 34, most: 44 };
const NO_GAME = t('No game can be played at the moment.');

/** The games on offer. Choosing one spends a credit. */
export class GameMenu implements Screen {
  readonly id = 'cabinet-menu';
  readonly title = t('Choose a game');
  readonly audience = 'visitor';
  readonly home = DESKTOP_MACHINE;
  private readonly list: ScrollingList;

  constructor(private readonly cabinet: CabinetContext) {
    this.list = new ScrollingList(cabinet.stage);
  }

  private get plate(): Rect {
    const { width, height } = this.cabinet.stage.bounds;
    return rect(4, 20, width - 8, height - 44);
  }

  targets(): Target[] {
    const games = this.cabinet.offer.listings;
    const inside = inset(this.plate, 1);
    const { least, most } = isUpright(inside) ? UPRIGHT_ROW : WIDE_ROW;
    const rows = Math.min(games.length, Math.floor(inside.height / least));
    const rowHeight = Math.min(most, Math.floor(inside.height / rows));
    const area = { ...inside, y: inside.y + ((inside.height - rows * rowHeight) >> 1), height: rows * rowHeight };
    return this.list.targets(games, { area, rowHeight }, (game, row) => ({
      ...row,
      id: game.id,
      label: joinWords([game.name, game.summary ?? []].flat(), ', '),
      press: () => this.choose(game),
      draw: (pen, active) => this.drawRow(pen, row, game, active || this.isPicked(game)),
    }));
  }

  draw(pen: Pen): void {
    const { cabinet, plate } = this;
    const { surface, paints, roles, bounds } = pen;
    const isEmpty = cabinet.offer.listings.length === 0;
    surface.clear(paints.black);
    drawBig(pen, this.title, rect(0, 2, bounds.width, 19));
    surface.fill(plate, roles.plate);
    surface.outline(plate, roles.feltLine);
    if (isEmpty)
      pen.paragraph(NO_GAME, centredIn(plate, { width: plate.width - 4, height: 2 * LINE }), {
        ink: roles.plateText,
        align: 'centre',
      });
    else drawPrompts(pen, this.prompts(), rect(0, this.messageTop(), bounds.width, 11));
    const call = isEmpty ? OUT_OF_ORDER : cabinet.accounts.canPlay ? t('READY TO PLAY') : INSERT_COIN;
    drawCoinLine(pen, cabinet, rect(plate.x, bounds.height - LINE, plate.width, LINE), call);
  }

  describe(): Words[] {
    return [creditNote(this.cabinet), this.cabinet.offer.listings.length > 0 ? promptLine(this.prompts()) : NO_GAME];
  }

  key(key: string): boolean {
    if (key === 'PadStart') this.cabinet.stage.focus.among(this.targets())?.press();
    return key === 'PadStart';
  }

  pointerMoved(at: Point): void {
    const row = this.targets().find((target) => !target.passive && contains(target, at));
    if (row) this.cabinet.stage.focus.moveTo(row.id);
  }

  messageTop(): number {
    return this.plate.y + this.plate.height + 2;
  }

  review(unattended: number): void {
    if (unattended >= this.cabinet.config.menuSeconds) this.cabinet.attract();
  }

  /** Start plays the row that has the focus, so that row is lit even while a pointer is elsewhere. */
  private isPicked({ id }: Listing): boolean {
    const { stage } = this.cabinet;
    return stage.scene === this && stage.activeId === undefined && stage.focus.among(this.targets())?.id === id;
  }

  private prompts(): Prompt[] {
    return promptsFor(this.cabinet.panel.inUse, 'play');
  }

  private drawRow(pen: Pen, area: Rect, game: Listing, active: boolean): void {
    const { system, tables, offer } = this.cabinet;
    const best = tables.of({ about: game }, offer.optionsOf(game.id)).allTime.at(0);
    const record = best ? `★ ${best.name.slice(0, INITIALS)} ${resultText(best)}` : '';
    system.guard(game, () => drawGameRow(pen, area, game, game.name, active, record));
  }

  private choose(game: Listing): void {
    const { cabinet } = this;
    if (cabinet.accounts.canPlay) return cabinet.system.guard(game, () => startVisit(cabinet, game));
    cabinet.stage.sound('refusal');
    cabinet.stage.tell(t('You need a credit. Insert a coin.'));
  }
}
