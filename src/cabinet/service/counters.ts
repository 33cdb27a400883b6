import { rect } from '../../../emu/video/geometry.ts';

import { timeText } from '../../table/scores.ts';
import { joinWords, t, type Words } from '../../text/phrase.ts';
import { LINE, type Pen } from '../../ui/pen.ts';
import { Window } from '../../ui/window.ts';
import { countersOf } from '../store/accounts.ts';
import type { CabinetContext } from '../context.ts';

export const COUNTERS = t('Counters');

const HEADINGS = [t('Game'), t('Plays'), t('Wins'), t('Left'), t('Mean time')];
const NAME_WIDTH = 88;
const FIGURE_WIDTH = 50;
const PITCH = 11;
const MONEY_ROWS = 4;

/** The collection's games, and then those that have left it but still have counters. */
export function countedGames({ host: { collection }, accounts }: CabinetContext): { id: string; name: Words }[] {
  const absent = Object.keys(accounts.state.games).filter((id) => !collection.listing(id));
  return [...collection.playable, ...absent.map((id) => ({ id, name: id }))];
}

export class CountersWindow extends Window {
  readonly id = 'counters';
  readonly title = COUNTERS;

  constructor(private readonly cabinet: CabinetContext) {
    super(cabinet.stage, rect(8, 14, 304, 181));
  }

  describe(): Words[] {
    return [...this.money(), HEADINGS, ...this.games()].map((row) => joinWords(row, ', '));
  }

  protected drawBody(pen: Pen): void {
    const { body } = this;
    const { roles } = pen;
    this.money().forEach(([label, value], index) => {
      const line = rect(
        body.x + Math.floor(index / MONEY_ROWS) * 152,
        body.y + (index % MONEY_ROWS) * PITCH,
        136,
        LINE,
      );
      pen.text(label, line, { ink: roles.text });
      pen.text(value, line, { font: pen.bold, ink: roles.text, align: 'right' });
    });
    const top = body.y + MONEY_ROWS * PITCH + 4;
    pen.surface.fill(rect(body.x, top + LINE, body.width, 1), roles.text);
    [HEADINGS, ...this.games()].forEach(([name, ...figures], row) => {
      const y = top + row * PITCH + (row > 0 ? 2 : 0);
      const ink = row === 0 ? roles.heading : roles.text;
      pen.text(name, rect(body.x, y, NAME_WIDTH, LINE), { ink });
      figures.forEach((figure, column) =>
        pen.text(figure, rect(body.x + NAME_WIDTH + column * FIGURE_WIDTH, y, FIGURE_WIDTH, LINE), {
          ink,
          align: 'right',
        }),
      );
    });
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
