import { ICONS, type IconName } from '../../assets/icons.ts';
import type { Model } from '../../emu/machines/model.ts';
import type { Font } from '../../emu/video/font.ts';
import { FONTS } from '../../emu/video/fonts.ts';
import { centredIn, inset, rect, type Rect } from '../../emu/video/geometry.ts';
import { parseSprite, type Ink, type Sprite } from '../../emu/video/sprite.ts';
import type { Surface } from '../../emu/video/surface.ts';
import type { Deck } from '../cards/deck.ts';
import { PAINTS, type Paints } from '../cards/paints.ts';
import { inLanguage, type Language, type Words } from '../text/phrase.ts';
import { ROLES, type Roles } from './look.ts';
import type { Target } from './scene.ts';

export const NARROW = FONTS.narrow;
/** The pitch of lines of text in either font. */
export const LINE = 10;

export interface TextStyle {
  readonly ink: Ink;
  /** The narrow font unless given. */
  readonly font?: Font;
  readonly align?: 'left' | 'centre' | 'right';
  /** Filled behind the words. */
  readonly paper?: Ink;
  /** The first such letter is drawn in `hotInk`. */
  readonly hotKey?: string;
  readonly hotInk?: Ink;
}

export interface PenOptions {
  readonly model: Model;
  readonly deck: Deck;
  readonly language: Language;
  /** Hears of text that overflows its box or lacks a glyph. */
  readonly onMisfit?: (problem: string) => void;
}

const iconSprites = new Map<string, Sprite>();

/** Draws in the current machine's colours and fonts, and in the player's language. */
export class Pen {
  readonly model: Model;
  readonly deck: Deck;
  readonly paints: Paints;
  readonly roles: Roles;
  /** The machine's 8×8 font. */
  readonly bold: Font;

  constructor(
    readonly surface: Surface,
    private readonly options: PenOptions,
  ) {
    this.model = options.model;
    this.deck = options.deck;
    this.paints = PAINTS[this.model.id];
    this.roles = ROLES[this.model.id];
    this.bold = FONTS[this.model.system];
  }

  read(words: Words): string {
    return inLanguage(words, this.options.language);
  }

  /** The 8×8 font if the words fit the width in it, or else the narrow one. */
  fontFor(words: Words, width: number): Font {
    return this.bold.measure(this.read(words)) <= width ? this.bold : NARROW;
  }

  /** One line, midway between the top and the bottom of the area. */
  text(words: Words, area: Rect, style: TextStyle): void {
    const { font = NARROW, align = 'left', ink, paper, hotKey, hotInk = ink } = style;
    const text = this.read(words);
    const width = font.measure(text);
    const spare = area.width - width + 1;
    if (this.options.onMisfit) this.check(words, font, area, spare);
    const x = area.x + (align === 'left' ? 0 : align === 'right' ? spare : spare >> 1);
    // The narrow font keeps two rows for accents, so its letters sit low in their cell.
    const y = area.y + ((area.height - font.height + (font === NARROW ? -1 : 1)) >> 1);
    if (paper !== undefined) this.surface.fill(rect(x - 1, y, width + 1, font.height), paper);
    this.surface.text(font, text, x, y, ink);
    const hot = hotKey?.length === 1 ? text.toLowerCase().indexOf(hotKey) : -1;
    if (hot >= 0) this.surface.text(font, text[hot], x + font.measure(text.slice(0, hot)), y, hotInk);
  }

  /** Wrapped lines from the top of the area. Returns the height used. */
  paragraph(words: Words, area: Rect, style: TextStyle): number {
    const lines = (style.font ?? NARROW).wrap(this.read(words), area.width);
    if (lines.length * LINE > area.height + 1) this.options.onMisfit?.(`Too many lines: ${this.read(words)}`);
    lines.forEach((line, index) => {
      const piece = typeof words === 'string' ? line : { en: line, fr: line };
      this.text(piece, rect(area.x, area.y + index * LINE, area.width, LINE), style);
    });
    return lines.length * LINE;
  }

  icon(name: IconName, area: Rect): void {
    const key = `${this.model.id} ${name}`;
    const sprite =
      iconSprites.get(key) ??
      parseSprite(ICONS[name][this.paints.fourColours ? 'fourColour' : 'colour'], this.paints.legend);
    iconSprites.set(key, sprite);
    this.centred(sprite, area);
  }

  centred(sprite: Sprite, area: Rect): void {
    const { x, y } = centredIn(area, sprite);
    this.surface.blit(sprite, x, y);
  }

  /** A thick ring with a dark edge, which shows on cards and on the table alike. */
  ring(area: Rect, ink: Ink): void {
    this.surface.outline(inset(area, -2), this.roles.shadow);
    this.surface.outline(inset(area, -1), ink);
    this.surface.outline(area, ink);
  }

  /** Rings a target that is hinted or offered. */
  mark(target: Omit<Target, 'press'>): void {
    this.ring(target.outline ?? target, target.isCard ? this.roles.mark : this.roles.placeMark);
  }

  private check(words: Words, font: Font, area: Rect, spare: number): void {
    const text = this.read(words);
    const { width, height } = this.surface;
    const offScreen = area.x < 0 || area.y < 0 || area.x + area.width > width || area.y + area.height > height;
    if (spare < 0 || offScreen) this.options.onMisfit?.(`Too wide or off the screen: ${text}`);
    // A plain string may be a player's name, in any script.
    const lacking = typeof words === 'string' ? undefined : [...text].find((character) => !font.has(character));
    if (lacking) this.options.onMisfit?.(`No glyph for "${lacking}": ${text}`);
  }
}
