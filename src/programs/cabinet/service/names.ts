import { rect } from '../../../../emu/video/geometry.ts';
import { joinWords, say, type Words } from '../../../text/phrase.ts';
import { alert, DECLINE } from '../../../ui/alert.ts';
import { button, BUTTON_HEIGHT } from '../../../ui/button.ts';
import { LINE, type Pen } from '../../../ui/pen.ts';
import type { Command, Target } from '../../../ui/scene.ts';
import { TextEntry, type Alphabet } from '../../../ui/text-entry.ts';
import { Window } from '../../../ui/window.ts';
import { INITIALS } from '../store/score-tables.ts';
import type { Venue } from '../venue.ts';

export const NAMES = say('Names', 'Noms');

const ON_SHOW = say('In the tables', 'Au classement');
const BLOCKED = say('Blocked', 'Interdits');
const BLOCK = say('Block', 'Interdire');
const ALPHABET: Alphabet = { rows: ['ABCDEFGHIJKLM', 'NOPQRSTUVWXYZ', '0123456789'], accepts: /^[a-z\d]$/i };
const COLUMNS = 8;
const PAGE = COLUMNS * 6;

/** The names in the score tables, to remove or to block, and the blocked ones, to allow again. */
export class NamesWindow extends Window {
  readonly id = 'names';
  readonly title = NAMES;
  private showsBlocked = false;
  private page = 0;

  constructor(private readonly venue: Venue) {
    super(venue.stage, { width: 304, height: 160 });
  }

  override targets(): Target[] {
    const { body } = this;
    const first = (this.page % this.pages()) * PAGE;
    const names = this.names()
      .slice(first, first + PAGE)
      .map((name, place) => {
        const area = rect(
          body.x + (place % COLUMNS) * 36,
          body.y + 14 + Math.floor(place / COLUMNS) * 17,
          33,
          BUTTON_HEIGHT,
        );
        return button({ id: `name-${name}`, label: name.slice(0, INITIALS), run: () => this.choose(name) }, area);
      });
    return [...super.targets(), ...names];
  }

  describe(): Words[] {
    return [joinWords([this.showsBlocked ? BLOCKED : ON_SHOW, `(${this.names().length})`], ' ')];
  }

  protected drawBody(pen: Pen): void {
    pen.text(this.describe()[0], { ...this.body, height: LINE }, { font: pen.bold, ink: pen.roles.heading });
  }

  protected override buttons(): Command[] {
    const pages = this.pages();
    const place = `${(this.page % pages) + 1}/${pages}`;
    const more = { id: 'more', label: say(`More ${place}`, `Suite ${place}`), run: () => this.page++ };
    const swap = (): void => {
      this.showsBlocked = !this.showsBlocked;
      this.page = 0;
    };
    return [
      { id: 'other-list', label: this.showsBlocked ? ON_SHOW : BLOCKED, run: swap },
      { id: 'block-new', label: say('Block…', 'Interdire…'), run: () => this.askForName() },
      ...(pages > 1 ? [more] : []),
    ];
  }

  private names(): readonly string[] {
    return this.showsBlocked ? this.venue.tables.blocked : this.venue.tables.names;
  }

  private pages(): number {
    return Math.max(1, Math.ceil(this.names().length / PAGE));
  }

  private choose(name: string): void {
    const { tables } = this.venue;
    const choices = this.showsBlocked
      ? [{ id: 'allow', label: say('Allow', 'Autoriser'), run: () => tables.unblock(name) }]
      : [
          { id: 'remove', label: say('Remove', 'Retirer'), run: () => tables.remove(name) },
          { id: 'block', label: BLOCK, run: () => tables.block(name) },
        ];
    const text = this.showsBlocked
      ? say('Visitors cannot enter this name.', 'Les visiteurs ne peuvent pas entrer ce nom.')
      : say(
          'Both take its scores out of every table. Block also refuses it from now on.',
          'Ses scores quittent tous les classements. Interdit, il sera désormais refusé.',
        );
    alert(this.stage, { id: 'name', icon: 'question', title: name, text, choices: [DECLINE, ...choices] });
  }

  private askForName(): void {
    const { stage } = this;
    const prompt = (): Words => say('Which initials are to be refused?', 'Quelles initiales faut-il refuser ?');
    const done = (name: string): void => {
      if (name) this.venue.tables.block(name.toUpperCase());
    };
    const entry = { alphabet: ALPHABET, longest: INITIALS, promptLines: 1 };
    stage.open(new TextEntry(stage, { ...entry, id: 'name-to-block', title: BLOCK, prompt, done }));
  }
}
