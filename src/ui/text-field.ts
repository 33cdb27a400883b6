import { inset, rect, type Rect } from '../../emu/video/geometry.ts';
import { plural, t, tIn, type Words } from '../text/phrase.ts';
import { button, CANCEL, OK, rowHeight, suitsFingers } from './button.ts';
import type { Pen } from './pen.ts';
import type { Command, Target } from './scene.ts';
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

export interface TextFieldOptions {
  readonly alphabet: Alphabet;
  readonly longest: number;
  /** Shows dots, for a PIN. */
  readonly secret?: boolean;
  /** The text at first. Typing or erasing replaces the whole of it. */
  readonly offered?: string;
  /** Returns the reason to refuse the text, or undefined to accept it. */
  readonly objection?: (text: string) => Words | undefined;
  /** Gets the trimmed text, or an empty one if the player cancels. */
  readonly done: (text: string) => void;
}

export const FIELD_HEIGHT = 14;
const KEY = { width: 19, height: 16 };
const FINGER_KEY_WIDTHS = { least: 23, most: 26 };

/** A text being typed, from the keyboard or from keys on the screen. Its scene says where these go. */
export class TextField {
  readonly firstFocus: string;
  /** True until the player changes the text that was offered. */
  isOffered: boolean;
  private characters: string[];
  /** Characters typed past `longest`, kept for `objection`: cutting a number short would make it another number. */
  private surplus = '';
  private hasLeftOut = false;
  private turn: number;

  constructor(
    private readonly stage: Stage,
    private readonly options: TextFieldOptions,
  ) {
    const { alphabet, offered = '', longest } = options;
    this.characters = [...offered].slice(0, longest);
    this.isOffered = offered !== '';
    this.firstFocus = stage.device === 'pad' && !offered ? `key-${alphabet.rows[0][0]}` : 'ok';
    this.turn = alphabet.firstTurn?.[stage.preferences().language] ?? 0;
  }

  get text(): string {
    return (this.characters.join('') + this.surplus).trim();
  }

  /** For a scene's `field`. */
  get state(): { text: string; hasFocus: boolean } {
    return { text: this.shown(), hasFocus: this.hasFocus };
  }

  /** Of the field. */
  get width(): number {
    return (this.options.longest + 1) * 8 + 6;
  }

  /** The width in which no row of keys is split. */
  get keysWidth(): number {
    return Math.max(...this.options.alphabet.rows.map((row) => row.length)) * this.keyWidth;
  }

  keysHeight(width: number): number {
    return this.rows(width).length * rowHeight(this.stage, KEY.height);
  }

  /** The keys on the screen. Their rows share the height of the area. */
  keys(area: Rect): Target[] {
    const rows = this.rows(area.width);
    const width = Math.min(this.keyWidth, Math.floor(area.width / Math.max(...rows.map((row) => row.length))));
    const height = Math.floor(area.height / rows.length);
    return rows.flatMap((row, line) =>
      row.map((character, column) => {
        const x = area.x + ((area.width - row.length * width) >> 1) + column * width + 1;
        const place = rect(x, area.y + line * height, width - 2, height - 2);
        if (character === '►') {
          const more = { id: 'more-letters', label: character, run: () => this.turn++ };
          return { ...button(more, place), label: t('Other letters') };
        }
        const name = character === ' ' ? 'space' : character;
        const target = button({ id: `key-${name}`, label: character, run: () => this.type(character) }, place);
        return character === ' ' ? { ...target, label: tIn('a key', 'Space') } : target;
      }),
    );
  }

  commands(): Command[] {
    return [
      { id: 'ok', label: OK, keys: ['PadStart'], run: () => this.accept() },
      { id: 'erase', label: t('Erase'), keys: ['Backspace', 'PadX'], run: () => this.erase() },
      { id: 'cancel', label: CANCEL, run: () => this.options.done('') },
    ];
  }

  draw(pen: Pen, area: Rect): void {
    const { activePaper, activeText } = pen.roles;
    // An offered text looks selected, as typing will replace it.
    const colours = this.isOffered ? { ink: activePaper, paper: activeText } : { ink: activeText };
    const cursor = this.isOffered ? '' : this.surplus ? '…' : '_';
    pen.surface.fill(area, activePaper);
    pen.text(this.shown() + cursor, inset(area, 3, 0), { font: pen.bold, ...colours });
  }

  key(key: string): boolean {
    // Space types a space, unless the focus has been moved to a key on the screen.
    const character = key === 'Space' && this.hasFocus ? ' ' : key;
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

  private get hasFocus(): boolean {
    return this.stage.focus.among(this.stage.targetsNow())?.id === 'ok';
  }

  private get keyWidth(): number {
    return suitsFingers(this.stage) ? FINGER_KEY_WIDTHS.most : KEY.width;
  }

  /** The alphabet's own rows if they fit, and otherwise as few even ones as will hold the keys. */
  private rows(width: number): string[][] {
    const { rows, turningRows = [] } = this.options.alphabet;
    const own = rows.map((row) => [...(row === turningRows[0] ? turningRows[this.turn % turningRows.length] : row)]);
    if (own.every((row) => row.length * KEY.width <= width)) return own;
    const keys = own.flat();
    const count = Math.ceil(keys.length / Math.floor(width / Math.min(this.keyWidth, FINGER_KEY_WIDTHS.least)));
    const length = Math.ceil(keys.length / count);
    return Array.from({ length: count }, (_, index) => keys.slice(index * length, (index + 1) * length));
  }

  private shown(): string {
    return this.characters.map((character) => (this.options.secret ? '●' : character)).join('');
  }

  private takes(character: string): boolean {
    return this.options.alphabet.accepts.test(character) && this.stage.machine.font.canShow(character);
  }

  private type(character: string): void {
    const { longest, objection } = this.options;
    this.dropOffer();
    if (this.characters.length < longest) this.characters.push(character);
    else if (objection) {
      this.surplus = (this.surplus + character).slice(0, longest);
      this.accept();
    } else this.stage.sound('refusal');
    if (this.characters.length === longest) this.stage.focus.moveTo('ok');
  }

  private dropOffer(): void {
    if (this.isOffered) this.characters = [];
    this.isOffered = false;
  }

  private erase(): void {
    this.dropOffer();
    if (!this.surplus) this.characters.pop();
    this.surplus = '';
    this.hasLeftOut = false;
  }

  private accept(): void {
    const { surplus, options } = this;
    const text = this.text;
    const tooLong = plural(options.longest, 'At most {count} character.', 'At most {count} characters.');
    const objection = text === '' ? undefined : (options.objection?.(text) ?? (surplus ? tooLong : undefined));
    if (objection === undefined) return options.done(text);
    this.stage.sound('refusal');
    this.stage.tell(objection);
  }
}
