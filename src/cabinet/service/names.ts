import { rect } from '../../../emu/video/geometry.ts';
import { joinWords, t, type Words, tIn } from '../../text/phrase.ts';
import { alert, DECLINE } from '../../ui/alert.ts';
import { button, buttonHeight } from '../../ui/button.ts';
import { LINE, type Pen } from '../../ui/pen.ts';
import type { Command, Target } from '../../ui/scene.ts';
import { TextEntry, type Alphabet } from '../../ui/text-entry.ts';
import { Window } from '../../ui/window.ts';
import { isUpright } from '../../ui/theme.ts';
import { INITIALS } from '../store/score-tables.ts';
import type { CabinetContext } from '../context.ts';

export const NAMES = t('Names');

const ON_SHOW = t('In the tables');
const BLOCKED = tIn('names', 'Blocked');
const BLOCK = t('Block');
const ALPHABET: Alphabet = { rows: ['ABCDEFGHIJKLM', 'NOPQRSTUVWXYZ', '0123456789'], accepts: /^[a-z\d]$/i };
const PITCH = 36;
const HEADING_HEIGHT = 14;

/** The names in the score tables, to remove or to block, and the blocked ones, to allow again. */
export class NamesWindow extends Window {
  readonly id = 'names';
  readonly title = NAMES;
  private showsBlocked = false;
  private page = 0;

  constructor(private readonly cabinet: CabinetContext) {
    super(cabinet.stage, () => ({ width: 304, height: isUpright(cabinet.stage.bounds) ? 260 : 160 }));
  }

  override targets(): Target[] {
    const { body } = this;
    const { columns, rowHeight, perPage } = this.grid();
    const first = (this.page % this.pages()) * perPage;
    const names = this.names()
      .slice(first, first + perPage)
      .map((name, place) => {
        const area = rect(
          body.x + (place % columns) * PITCH,
          body.y + HEADING_HEIGHT + Math.floor(place / columns) * rowHeight,
          PITCH - 3,
          rowHeight - 3,
        );
        return button({ id: `name-${name}`, label: name.slice(0, INITIALS), run: () => this.choose(name) }, area);
      });
    return [...super.targets(), ...names];
  }

  describe(): Words[] {
    return [joinWords([this.showsBlocked ? BLOCKED : ON_SHOW, `(${this.names().length})`], ' ')];
  }

  protected drawBody(pen: Pen): void {
    pen.text(
      this.describe()[0],
      { ...this.body, height: LINE },
      { font: pen.fontFor(this.describe()[0], this.body.width), ink: pen.roles.heading },
    );
  }

  protected override buttons(): Command[] {
    const pages = this.pages();
    const place = `${(this.page % pages) + 1}/${pages}`;
    const more = { id: 'more', label: t('More {place}', { place }), run: () => this.page++ };
    const swap = (): void => {
      this.showsBlocked = !this.showsBlocked;
      this.page = 0;
    };
    return [
      { id: 'other-list', label: this.showsBlocked ? ON_SHOW : BLOCKED, run: swap },
      { id: 'block-new', label: t('Block…'), run: () => this.askForName() },
      ...(pages > 1 ? [more] : []),
    ];
  }

  private names(): readonly string[] {
    return this.showsBlocked ? this.cabinet.tables.blocked : this.cabinet.tables.names;
  }

  private grid(): { columns: number; rowHeight: number; perPage: number } {
    const { width, height } = this.body;
    const [columns, rowHeight] = [Math.floor((width + 3) / PITCH), buttonHeight(this.stage) + 3];
    return { columns, rowHeight, perPage: columns * Math.floor((height - HEADING_HEIGHT) / rowHeight) };
  }

  private pages(): number {
    return Math.max(1, Math.ceil(this.names().length / this.grid().perPage));
  }

  private choose(name: string): void {
    const { tables } = this.cabinet;
    const choices = this.showsBlocked
      ? [{ id: 'allow', label: t('Allow'), run: () => tables.unblock(name) }]
      : [
          { id: 'remove', label: t('Remove'), run: () => tables.remove(name) },
          { id: 'block', label: BLOCK, run: () => tables.block(name) },
        ];
    const text = this.showsBlocked
      ? t('Visitors cannot enter this name.')
      : t('Both take its scores out of every table. Block also refuses it from now on.');
    alert(this.stage, { id: 'name', icon: 'question', title: name, text, choices: [DECLINE, ...choices] });
  }

  private askForName(): void {
    const { stage } = this;
    const prompt = (): Words => t('Which initials are to be refused?');
    const done = (name: string): void => {
      if (name) this.cabinet.tables.block(name.toUpperCase());
    };
    const entry = { alphabet: ALPHABET, longest: INITIALS, promptLines: 1 };
    stage.open(new TextEntry(stage, { ...entry, id: 'name-to-block', title: BLOCK, prompt, done }));
  }
}
