import { centredIn, inset, rect, type Rect, type Size } from '../../emu/video/geometry.ts';
import { plural, t, tIn, type Words } from '../text/phrase.ts';
import { button, BUTTON_GAP, buttonHeight, buttonRow, CANCEL, OK, suitsFingers } from './button.ts';
import { TITLE_HEIGHT, widestBox, windowInterior } from './theme.ts';
import { LINE, type Pen } from './pen.ts';
import type { Command, Scene, Target } from './scene.ts';
import type { Stage } from './stage.ts';

/** The keys on the screen, and what a real keyboard may type besides. */
export interface Alphabet {
  readonly rows: readonly string[];
  /** Rows of one length that take turns at the key `►`. `rows` holds the first. */
  readonly turningRows?: readonly string[];
  /** Which of those a language starts on, if not the first. */
  readonly firstTurn?: Readonly<Record<string, number | undefined>>;
  readonly accepts: RegExp;
  /** The message for any other character, and for one that the font cannot show. */
  readonly refusal?: Words;
}

export const DIGITS: Alphabet = {
  rows: ['1234567890'],
  accepts: /^\d$/,
  refusal: t('Only digits count here.'),
};

const ACCENTS = ['ÀÂÇÉÈÊËÎÏÔÙÛÜ►', 'ÄÖÜẞÁÉÍÑÓÚÃÅØ►', 'ĄĆĘŁŃÓŚŹŻÌÒÕÆ►'];

export const NAME_LETTERS: Alphabet = {
  rows: ['ABCDEFGHIJKLM', 'NOPQRSTUVWXYZ', ACCENTS[0], "0123456789-' "],
  turningRows: ACCENTS,
  firstTurn: { de: 1, es: 1, pl: 2 },
  accepts: /^[\p{L}\p{N}\p{P}\p{S} ]$/u,
  refusal: t('A letter was left out: this screen has only Latin ones.'),
};

export interface TextEntryOptions {
  readonly id: string;
  readonly title: Words;
  /** Up to `promptLines` lines, and more in narrow bounds. It is asked for at each frame. */
  readonly prompt: () => Words;
  readonly promptLines: number;
  readonly alphabet: Alphabet;
  readonly longest: number;
  /** Shows dots, for a PIN. */
  readonly secret?: boolean;
  /** Returns the reason to refuse the text, or undefined to accept it. */
  readonly objection?: (text: string) => Words | undefined;
  /** Gets the trimmed text, or an empty one if the player cancels. */
  readonly done: (text: string) => void;
}

const USUAL_WIDTH = 268;
const KEY = { width: 19, height: 16 };
/** Its keys widen to this where the rows have room. */
const FINGER_KEY = { width: 26, height: 23 };
const FIELD_HEIGHT = 14;

interface Layout {
  readonly box: Rect;
  readonly prompt: Rect;
  readonly fieldArea: Rect;
  readonly rows: readonly string[][];
  readonly key: Size;
}

/** Splits a row of keys evenly into rows that fit. */
function splitRow(row: string, most: number): string[][] {
  const keys = [...row];
  const count = Math.ceil(keys.length / most);
  const length = Math.ceil(keys.length / count);
  return Array.from({ length: count }, (_, index) => keys.slice(index * length, (index + 1) * length));
}

/** Takes a name or a number, from the keyboard or from keys on the screen. */
export class TextEntry implements Scene {
  readonly id: string;
  readonly title: Words;
  readonly firstFocus: string;
  private characters: string[] = [];
  /** Characters typed past `longest`, kept for `objection`: cutting a number short would make it another number. */
  private surplus = '';
  private hasLeftOut = false;
  private turn: number;

  constructor(
    private readonly stage: Stage,
    private readonly options: TextEntryOptions,
  ) {
    this.id = options.id;
    this.title = options.title;
    this.firstFocus = stage.device === 'pad' ? `key-${options.alphabet.rows[0][0]}` : 'ok';
    this.turn = options.alphabet.firstTurn?.[stage.preferences().language] ?? 0;
  }

  get field(): { text: string; hasFocus: boolean } {
    return { text: this.shown(), hasFocus: this.stage.focus.among(this.targets())?.id === 'ok' };
  }

  targets(): Target[] {
    const { rows, box, fieldArea, key } = this.layout();
    const top = fieldArea.y + FIELD_HEIGHT + 4;
    const keys = rows.flatMap((row, line) =>
      row.map((character, column) => {
        const x = box.x + ((box.width - row.length * key.width) >> 1) + column * key.width + 1;
        const area = rect(x, top + line * key.height, key.width - 2, key.height - 2);
        if (character === '►') {
          const more = { id: 'more-letters', label: character, run: () => this.turn++ };
          return { ...button(more, area), label: t('Other letters') };
        }
        const name = character === ' ' ? 'space' : character;
        const command = { id: `key-${name}`, label: character, run: () => this.type(character) };
        const target = button(command, area);
        return character === ' ' ? { ...target, label: tIn('a key', 'Space') } : target;
      }),
    );
    const commands: Command[] = [
      { id: 'ok', label: OK, keys: ['PadStart'], run: () => this.accept() },
      { id: 'erase', label: t('Erase'), keys: ['Backspace', 'PadX'], run: () => this.erase() },
      { id: 'cancel', label: CANCEL, run: () => this.finish('') },
    ];
    const row = rect(box.x, top + rows.length * key.height + 2, box.width, buttonHeight(this.stage));
    return [
      ...keys,
      ...buttonRow(commands, row, Math.min(64, Math.floor((box.width - 10) / 3) - BUTTON_GAP), {
        isDefault: true,
        height: row.height,
      }),
    ];
  }

  draw(pen: Pen): void {
    const { roles } = pen;
    const { box, prompt, fieldArea } = this.layout();
    this.stage.theme.window(pen, box, this.title);
    pen.paragraph(this.options.prompt(), prompt, { ink: roles.text, align: 'centre', shorten: true });
    pen.surface.fill(fieldArea, roles.activePaper);
    pen.text(`${this.shown()}${this.surplus ? '…' : '_'}`, inset(fieldArea, 3, 0), {
      font: pen.bold,
      ink: roles.activeText,
    });
  }

  describe(): Words[] {
    return [this.options.prompt()];
  }

  key(key: string): boolean {
    // Space types a space, unless the focus has been moved to a key on the screen.
    const character = key === 'Space' && this.field.hasFocus ? ' ' : key;
    if (key === 'PadB' && this.characters.length > 0) {
      this.erase();
      return true;
    }
    if ([...character].length !== 1) return false;
    // An input method may give full-width letters and digits.
    const fit = [character, character.normalize('NFKC')].find((form) => this.takes(form));
    if (fit) this.type(fit);
    else if (/\S/.test(character)) {
      this.hasLeftOut = true;
      this.stage.sound('refusal');
    }
    // The reason stays while the typing goes on, or a quick typist would never see it.
    const { refusal } = this.options.alphabet;
    if (this.hasLeftOut && !this.surplus) this.stage.message = refusal;
    if (!fit && this.hasLeftOut && refusal) this.stage.announce(refusal);
    this.stage.focus.moveTo('ok');
    return true;
  }

  back(): void {
    this.finish('');
  }

  private layout(): Layout {
    const { stage, options } = this;
    const { rows: given, turningRows = [] } = options.alphabet;
    const forFingers = suitsFingers(stage);
    const longestOf = (all: readonly { length: number }[]): number => Math.max(...all.map(({ length }) => length));
    const wanted = longestOf(given) * (forFingers ? FINGER_KEY : KEY).width + 10;
    const width = Math.min(Math.max(USUAL_WIDTH, wanted), widestBox(stage.bounds));
    const rows = given
      .map((row) => (row === turningRows[0] ? turningRows[this.turn % turningRows.length] : row))
      .flatMap((row) => splitRow(row, Math.floor((width - 10) / KEY.width)));
    const key = forFingers
      ? { ...FINGER_KEY, width: Math.min(FINGER_KEY.width, Math.floor((width - 10) / longestOf(rows))) }
      : KEY;
    const promptHeight = Math.ceil(options.promptLines * Math.max(1, USUAL_WIDTH / width)) * LINE;
    const height = TITLE_HEIGHT + promptHeight + FIELD_HEIGHT + rows.length * key.height + buttonHeight(stage) + 22;
    const box = centredIn(stage.bounds, { width, height });
    const inside = windowInterior(box);
    const line = rect(inside.x, inside.y + promptHeight + 4, inside.width, FIELD_HEIGHT);
    const fieldArea = centredIn(line, { width: (options.longest + 1) * 8 + 6, height: FIELD_HEIGHT });
    return { box, prompt: { ...inside, y: inside.y + 1, height: promptHeight }, fieldArea, rows, key };
  }

  private shown(): string {
    return this.characters.map((character) => (this.options.secret ? '●' : character)).join('');
  }

  private takes(character: string): boolean {
    return this.options.alphabet.accepts.test(character) && this.stage.machine.font.canShow(character);
  }

  private type(character: string): void {
    const { longest, objection } = this.options;
    if (this.characters.length < longest) this.characters.push(character);
    else if (objection) {
      this.surplus = (this.surplus + character).slice(0, longest);
      this.accept();
    } else this.stage.sound('refusal');
    if (this.characters.length === longest) this.stage.focus.moveTo('ok');
  }

  private erase(): void {
    if (!this.surplus) this.characters.pop();
    this.surplus = '';
    this.hasLeftOut = false;
  }

  private accept(): void {
    const { surplus, options } = this;
    const text = (this.characters.join('') + surplus).trim();
    const tooLong = plural(options.longest, 'At most {count} character.', 'At most {count} characters.');
    const objection = text === '' ? undefined : (options.objection?.(text) ?? (surplus ? tooLong : undefined));
    if (objection === undefined) return this.finish(text);
    this.stage.sound('refusal');
    this.stage.tell(objection);
  }

  private finish(text: string): void {
    this.stage.close(this);
    this.options.done(text);
  }
}
