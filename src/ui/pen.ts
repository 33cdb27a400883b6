import { ICONS, type IconName } from '../../assets/icons.ts';
import type { Model, ModelId } from '../../emu/machines/model.ts';
import type { Font } from '../../emu/video/font.ts';
import { FONTS } from '../../emu/video/fonts.ts';
import { centredIn, inset, rect, type Rect } from '../../emu/video/geometry.ts';
import { parseSprite, type Ink, type Sprite } from '../../emu/video/sprite.ts';
import type { Surface } from '../../emu/video/surface.ts';
import { edgeOf } from './edge.ts';
import { PAINTS, type Paints } from './paints.ts';
import { inLanguage, type Language, type Words } from '../text/phrase.ts';
import { ROLES, type Roles } from './roles.ts';
import type { Target } from './scene.ts';
import { ringShape, type Shaped } from './shape.ts';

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
  /** Drawn round each letter, to keep it clear of a picture. It is kept, so pass no words that keep changing. */
  readonly edge?: Ink;
  /** The first such letter is drawn in `hotInk`. */
  readonly hotKey?: string;
  readonly hotInk?: Ink;
  /** Words that do not fit end in an ellipsis. It is for text of any length, such as a game's name. */
  readonly shorten?: boolean;
}

export interface PenOptions {
  readonly model: Model;
  readonly settings?: Pen['settings'];
  readonly language: Language;
  /** The machine's own unless given. */
  readonly roles?: Roles;
  /** The whole surface unless given. */
  readonly bounds?: Rect;
  /** Hears of text that overflows its box or lacks a glyph. */
  readonly onMisfit?: (problem: string) => void;
  /** Hears of a message that has been cut short to fit. */
  readonly onShortened?: (text: string) => void;
}

/** A drawing in paint letters. The one for four colours uses only black, cyan, red and white. */
export interface Icon {
  readonly colour: string;
  readonly fourColour?: string;
}

function shortened(text: string, font: Font, width: number): string {
  if (font.measure(text) <= width + 1) return text;
  const room = width + 1 - font.measure('…');
  let kept = '';
  for (const character of text) {
    if (font.measure(kept + character) > room) break;
    kept += character;
  }
  return `${kept.trimEnd()}…`;
}

const iconSprites = new WeakMap<Icon, Partial<Record<ModelId, Sprite>>>();

/** Draws in the current machine's colours and fonts, and in the player's language. */
export class Pen {
  readonly model: Model;
  /** The player's options, for drawing that depends on them. */
  readonly settings: Readonly<Record<string, unknown>>;
  /** The stage's bounds. */
  readonly bounds: Rect;
  readonly paints: Paints;
  readonly roles: Roles;
  /** The machine's 8×8 font. */
  readonly bold: Font;

  constructor(
    readonly surface: Surface,
    private readonly options: PenOptions,
  ) {
    this.model = options.model;
    this.settings = options.settings ?? {};
    this.bounds = options.bounds ?? rect(0, 0, surface.width, surface.height);
    this.paints = PAINTS[this.model.id];
    this.roles = options.roles ?? ROLES[this.model.id];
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
    const { font = NARROW, align = 'left', ink, paper, edge, hotKey, hotInk = ink } = style;
    const text = style.shorten ? shortened(this.read(words), font, area.width) : this.read(words);
    const width = font.measure(text);
    const spare = area.width - width + 1;
    if (typeof words !== 'string' && this.options.onShortened && text !== this.read(words))
      this.options.onShortened(this.read(words));
    if (this.options.onMisfit) this.check(words, font, area, spare);
    const x = area.x + (align === 'left' ? 0 : align === 'right' ? spare : spare >> 1);
    // The narrow font keeps two rows for accents, so its letters sit low in their cell.
    const y = area.y + ((area.height - font.height + (font === NARROW ? -1 : 1)) >> 1);
    if (paper !== undefined) this.surface.fill(rect(x - 1, y, width + 1, font.height), paper);
    if (edge !== undefined) this.surface.blit(edgeOf(font, text, edge), x - 1, y - 1);
    this.surface.text(font, text, x, y, ink);
    const hot = hotKey?.length === 1 ? text.toLowerCase().indexOf(hotKey) : -1;
    if (hot >= 0) this.surface.text(font, text[hot], x + font.measure(text.slice(0, hot)), y, hotInk);
  }

  /** Wrapped lines from the top of the area. Returns the height used. `shorten` cuts it to the lines that fit. */
  paragraph(words: Words, area: Rect, style: TextStyle): number {
    const lines = (style.font ?? NARROW).wrap(this.read(words), area.width);
    const most = Math.max(1, Math.floor((area.height + 1) / LINE));
    if (style.shorten && lines.length > most) lines.push(lines.splice(most - 1).join(' '));
    if (lines.length * LINE > area.height + 1) this.options.onMisfit?.(`Too many lines: ${this.read(words)}`);
    lines.forEach((line, index) => {
      const piece = typeof words === 'string' ? line : { en: line, fr: line };
      this.text(piece, rect(area.x, area.y + index * LINE, area.width, LINE), style);
    });
    return lines.length * LINE;
  }

  icon(given: IconName | Icon, area: Rect): void {
    const icon = typeof given === 'string' ? ICONS[given] : given;
    const { fourColours, legend } = this.paints;
    const sprites = iconSprites.get(icon) ?? {};
    iconSprites.set(icon, sprites);
    this.centred(
      (sprites[this.model.id] ??= parseSprite((fourColours && icon.fourColour) || icon.colour, legend)),
      area,
    );
  }

  centred(sprite: Sprite, area: Rect): void {
    const { x, y } = centredIn(area, sprite);
    this.surface.blit(sprite, x, y);
  }

  /** A thick ring with a dark edge, which shows on cards and on the table alike. */
  ring(area: Shaped, ink: Ink): void {
    if (area.shape) return ringShape(this.surface, area, ink, this.roles.shadow);
    this.surface.outline(inset(area, -2), this.roles.shadow);
    this.surface.outline(inset(area, -1), ink);
    this.surface.outline(area, ink);
  }

  /** Rings a target that is hinted or offered. */
  mark(target: Omit<Target, 'press'>): void {
    this.ring(target.outline ?? target, target.isPiece && !target.shape ? this.roles.mark : this.roles.placeMark);
  }

  private check(words: Words, font: Font, area: Rect, spare: number): void {
    const text = this.read(words);
    const { x, y, width, height } = this.bounds;
    const offScreen = area.x < x || area.y < y || area.x + area.width > x + width || area.y + area.height > y + height;
    if (spare < 0 || offScreen) this.options.onMisfit?.(`Too wide or off the screen: ${text}`);
    // A plain string may be a player's name, in any script.
    const lacking = typeof words === 'string' ? undefined : [...text].find((character) => !font.has(character));
    if (lacking) this.options.onMisfit?.(`No glyph for "${lacking}": ${text}`);
  }
}
