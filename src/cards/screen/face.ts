import { ACE_OF_SPADES, FOUR_COLOUR_ACE_OF_SPADES } from '../../../assets/cards/aces.ts';
import { FOUR_COLOUR_COURTS } from '../../../assets/cards/courts-four-colour.ts';
import { COURTS } from '../../../assets/cards/courts.ts';
import { FOUR_COLOUR_PORTRAITS } from '../../../assets/cards/portraits-four-colour.ts';
import { PORTRAITS } from '../../../assets/cards/portraits.ts';
import { rect } from '../../../emu/video/geometry.ts';
import { parseSprite, upsideDown, type Ink, type Sprite } from '../../../emu/video/sprite.ts';
import type { Surface } from '../../../emu/video/surface.ts';
import { blankCard, type CardSize } from './blank.ts';
import { ACE, makeCard, rankOf, SUIT_LETTERS, suitOf, type Card } from '../card.ts';
import { pipPlaces } from './layout.ts';
import { pipMark, rankMark } from './marks.ts';
import type { Paints } from '../../ui/paints.ts';

const SIXTEEN_COLOUR_ART = { courts: COURTS, portraits: PORTRAITS, ace: ACE_OF_SPADES };
const FOUR_COLOUR_ART = {
  courts: FOUR_COLOUR_COURTS,
  portraits: FOUR_COLOUR_PORTRAITS,
  ace: FOUR_COLOUR_ACE_OF_SPADES,
};

const FIRST_COURT = makeCard(11, 0);
const SPADES = SUIT_LETTERS.indexOf('S');
/** The outline and one row or column of white. */
const MARGIN = 2;
/** The first row under the index. */
const FIELD_TOP = 9;

/** A card face while it is being drawn. */
interface Job {
  readonly face: Surface;
  readonly card: Card;
  readonly size: CardSize;
  readonly ink: Ink;
  readonly paints: Paints;
  readonly art: typeof SIXTEEN_COLOUR_ART;
}

const centreOn = (face: Surface, sprite: Sprite): number => (face.width - sprite.width + 1) >> 1;

const blitCentred = (face: Surface, sprite: Sprite, top: number): void =>
  face.blit(sprite, centreOn(face, sprite), top);

const blitTopRight = (face: Surface, sprite: Sprite): void =>
  face.blit(sprite, face.width - MARGIN - sprite.width, MARGIN);

function drawSmall({ face, card, ink, art, paints }: Job): void {
  if (card >= FIRST_COURT) blitCentred(face, parseSprite(art.portraits[card - FIRST_COURT], paints.legend), FIELD_TOP);
  else blitCentred(face, pipMark('big', suitOf(card), ink), FIELD_TOP + 2);
}

/** A line closes the figure at the foot of the card, so a shorter card shows less of the robe. */
function drawCourt({ face, card, size, ink, art, paints }: Job): void {
  const figure = parseSprite(art.courts[card - FIRST_COURT], paints.legend);
  const foot = face.height - MARGIN - 1;
  const top = size === 'compact' ? FIELD_TOP - 1 : Math.max(MARGIN, foot - figure.height);
  if (size === 'huge') {
    face.outline(rect(4, 13, face.width - 7, foot - 12), ink);
    face.fill(rect(6, 15, face.width - 11, foot - 16), paints.fourColours ? paints.silver : paints.cyan);
  }
  face.clipped(rect(1, 0, face.width - 2, foot), () => blitCentred(face, figure, top));
  face.fill(rect(centreOn(face, figure), foot, figure.width, 1), paints.black);
}

function drawAce({ face, card, ink, art, paints }: Job): void {
  const emblem = suitOf(card) === SPADES ? parseSprite(art.ace, paints.legend) : pipMark('ace', suitOf(card), ink);
  blitCentred(face, emblem, (face.height + FIELD_TOP - MARGIN - emblem.height) >> 1);
}

function drawPips({ face, card, size, ink }: Job): void {
  const rank = rankOf(card);
  const [shape, middle, pitch, top, travel] = pipField(size, rank);
  const pip = pipMark(shape, suitOf(card), ink);
  const turned = upsideDown(pip);
  for (const { column, drop } of pipPlaces(rank, travel)) {
    face.blit(drop > travel / 2 ? turned : pip, middle + column * pitch, top + drop);
  }
}

/** `middle` and `pitch` place the columns, `top` is the row of the highest pips, and `travel` the drop of the lowest. */
type PipField = [shape: 'tiny' | 'short' | 'plain', middle: number, pitch: number, top: number, travel: number];

function pipField(size: CardSize, rank: number): PipField {
  if (size === 'compact') return rank >= 7 ? ['tiny', 9, 6, FIELD_TOP, 18] : ['plain', 8, 5, FIELD_TOP, 16];
  // A medium card has no room for four rows of full pips.
  if (size === 'medium') return rank >= 9 ? ['short', 10, 8, FIELD_TOP + 1, 18] : ['plain', 10, 8, FIELD_TOP, 18];
  if (size === 'huge') return rank >= 9 ? ['plain', 16, 10, 13, 24] : ['plain', 16, 10, 14, 22];
  // The left pips lie wholly within the nine columns that a fan shows.
  const pitch = size === 'large' ? 9 : 8;
  const [top, travel] = rank <= 3 ? [MARGIN, 30] : rank >= 9 ? [FIELD_TOP, 24] : [FIELD_TOP + 1, 22];
  return ['plain', pitch + MARGIN, pitch, top, travel];
}

/** A large card may show only its top edge or only its left, so each has the suit, as a corner mark or as a pip. */
function drawIndex({ face, card, size, ink }: Job): void {
  const isNarrow = size === 'small' || size === 'compact';
  const rank = rankMark(isNarrow ? 'short' : size === 'huge' ? 'big' : 'tall', rankOf(card), ink);
  const suit = pipMark(isNarrow ? 'strip' : size === 'huge' ? 'plain' : 'corner', suitOf(card), ink);
  const hasPicture = rankOf(card) === ACE || card >= FIRST_COURT;
  const lacksLeftPips = (size === 'large' || size === 'slim') && (hasPicture || rankOf(card) <= 3);
  face.blit(rank, MARGIN, MARGIN);
  if (lacksLeftPips) face.blit(suit, MARGIN, FIELD_TOP);
  if (size === 'small' || (hasPicture && size !== 'compact')) blitTopRight(face, suit);
  else if (!lacksLeftPips) face.blit(suit, MARGIN + rank.width + 1, MARGIN);
}

export function drawFace(paints: Paints, card: Card, size: CardSize, ink: Ink): Sprite {
  const face = blankCard(paints, size);
  const art = paints.fourColours ? FOUR_COLOUR_ART : SIXTEEN_COLOUR_ART;
  const job = { face, card, size, ink, art, paints };
  if (size === 'small') drawSmall(job);
  else if (card >= FIRST_COURT) drawCourt(job);
  else if (rankOf(card) === ACE) drawAce(job);
  else drawPips(job);
  drawIndex(job);
  return face;
}
