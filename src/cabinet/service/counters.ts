import { centreOf, inset, rect, type Rect } from '../../../emu/video/geometry.ts';

import type { Ink } from '../../../emu/video/sprite.ts';
import { timeText } from '../../table/scores.ts';
import { joinWords, t, type Words } from '../../text/phrase.ts';
import { LINE, NARROW, type Pen } from '../../ui/pen.ts';
import { ScrollingList } from '../../ui/list.ts';
import type { Target } from '../../ui/scene.ts';
import { Window } from '../../ui/window.ts';
import { isUpright } from '../../ui/theme.ts';
import { countersOf } from '../store/accounts.ts';
import type { CabinetContext } from '../context.ts';

export const COUNTERS = t('Counters');

const HEADINGS = [t('Game'), t('Plays'), t('Wins'), t('Left'), t('Mean time')];
const NAME_WIDTH = 88;

const PITCH = 11;

/** The collection's games, and then those that have left it but still have counters. */
export function countedGames({ host: { collection }, accounts }: CabinetContext): { id: string; name: Words }[] {
  const absent = Object.keys(accounts.state.games).filter((id) => !collection.listing(id));
  return [...collection.playable, ...absent.map((id) => ({ id, name: id }))];
}

/** Upright, the name has a line of its own above the figures. */
function drawCells(pen: Pen, [name, ...figures]: readonly Words[], { x, y, width }: Rect, ink: Ink): void {
  const [left, down] = isUpright(pen.bounds) ? [0, LINE] : [NAME_WIDTH, 0];
  const headings = HEADINGS.slice(1).map((heading) => NARROW.measure(pen.read(heading)));
  const spare = Math.floor((width - left - headings.reduce((sum, each) => sum + each)) / headings.length);
  pen.text(name, rect(x, y, left || width, LINE), { ink, shorten: true });
  let end = x + left;
  figures.forEach((figure, column) => {
    end += headings[column] + spare;
    pen.text(figure, rect(x, y + down, end - x, LINE), { ink, align: 'right' });
  });
}

export class CountersWindow extends Window {
  readonly id = 'counters';
  readonly title = COUNTERS;

  private readonly list = new ScrollingList(this.stage);

  constructor(private readonly cabinet: CabinetContext) {
    const { stage } = cabinet;
    super(stage, () => {
      const margin = isUpright(stage.bounds) ? 2 : 8;
      return rect(margin, 14, stage.bounds.width - 2 * margin, stage.bounds.height - 19);
    });
  }

  /** The rows take the focus, so that a stick can scroll them. */
  override targets(): Target[] {
    const { body } = this;
    const y = this.headingsTop() + this.rowHeight + 2;
    const area = { ...body, y, height: body.y + body.height - y };
    const buttons = super.targets();
    const rows = this.list.targets(this.games(), { area, rowHeight: this.rowHeight }, (cells, row, index) => ({
      ...row,
      id: `row-${index}`,
      label: joinWords(cells, ', '),
      // In line with Close, despite the scroll bar, so that the focus wraps from there to the first row.
      focusPoint: { x: centreOf(buttons[0]).x, y: centreOf(row).y },
      press: () => {},
      draw(pen, active) {
        if (active) pen.surface.fill(inset(row, -1, 0), pen.roles.activePaper);
        drawCells(pen, cells, row, active ? pen.roles.activeText : pen.roles.text);
      },
    }));
    return [...buttons, ...rows];
  }

  describe(): Words[] {
    return [...this.money(), HEADINGS, ...this.games()].map((row) => joinWords(row, ', '));
  }

  protected drawBody(pen: Pen): void {
    const { body, moneyRows } = this;
    const { roles } = pen;
    this.money().forEach(([label, value], index) => {
      const line = rect(
        body.x + Math.floor(index / moneyRows) * 152,
        body.y + (index % moneyRows) * PITCH,
        isUpright(pen.bounds) ? body.width : 136,
        LINE,
      );
      pen.text(label, line, { ink: roles.text });
      pen.text(value, line, { font: pen.bold, ink: roles.text, align: 'right' });
    });
    const top = this.headingsTop();
    const width = this.targets().find(({ id }) => id.startsWith('row-'))?.width ?? body.width;
    pen.surface.fill(rect(body.x, top + this.rowHeight - 1, body.width, 1), roles.text);
    drawCells(pen, HEADINGS, rect(body.x, top, width, LINE), roles.heading);
  }

  private get moneyRows(): number {
    return Math.ceil(this.money().length / (isUpright(this.stage.bounds) ? 1 : 2));
  }

  private get rowHeight(): number {
    return isUpright(this.stage.bounds) ? PITCH + LINE : PITCH;
  }

  private headingsTop(): number {
    return this.body.y + this.moneyRows * PITCH + 4;
  }

  private money(): Words[][] {
    const { coinsCarried, coinsIn, coinsSpent, coinsLeft, coinsCleared, creditsUsed, refunds } =
      this.cabinet.accounts.state;
    return [
      [t('Coins in'), String(coinsIn)],
      [t('Credits used'), String(creditsUsed)],
      [t('Credits returned'), String(refunds)],
      [t('Coins carried over'), String(coinsCarried)],
      [t('Coins spent'), String(coinsSpent)],
      [t('Coins left'), String(coinsLeft)],
      [t('Coins cleared'), String(coinsCleared)],
    ];
  }

  private games(): Words[][] {
    return countedGames(this.cabinet).map(({ id, name }) => {
      const { plays, wins, walkaways, seconds } = countersOf(this.cabinet.accounts.state, id);
      return [name, ...[plays, wins, walkaways].map(String), plays ? timeText(Math.round(seconds / plays)) : '-'];
    });
  }
}
