import {
  ACE_PIPS,
  BIG_PIPS,
  CORNER_PIPS,
  PLAIN_PIPS,
  SHORT_PIPS,
  STRIP_PIPS,
  TINY_PIPS,
} from '../../../assets/cards/pips.ts';
import { BIG_RANKS, SHORT_RANKS, TALL_RANKS } from '../../../assets/cards/ranks.ts';
import { Font } from '../../../emu/video/font.ts';
import type { Ink, Sprite } from '../../../emu/video/sprite.ts';
import { Surface } from '../../../emu/video/surface.ts';
import { RANK_LETTERS, SUIT_SYMBOLS } from '../card.ts';

const RANK_FONTS = { short: new Font(SHORT_RANKS), tall: new Font(TALL_RANKS), big: new Font(BIG_RANKS) };

const PIP_FONTS = {
  tiny: new Font(TINY_PIPS),
  corner: new Font(CORNER_PIPS),
  strip: new Font(STRIP_PIPS),
  short: new Font(SHORT_PIPS),
  plain: new Font(PLAIN_PIPS),
  big: new Font(BIG_PIPS),
  ace: new Font(ACE_PIPS),
};

function mark(font: Font, character: string, ink: Ink): Sprite {
  const { width, rows } = font.glyph(character);
  const sprite = new Surface(width, rows.length);
  sprite.text(font, character, 0, 0, ink);
  return sprite;
}

export const rankMark = (shape: keyof typeof RANK_FONTS, rank: number, ink: Ink): Sprite =>
  mark(RANK_FONTS[shape], RANK_LETTERS[rank - 1], ink);

export const pipMark = (shape: keyof typeof PIP_FONTS, suit: number, ink: Ink): Sprite =>
  mark(PIP_FONTS[shape], SUIT_SYMBOLS[suit], ink);
