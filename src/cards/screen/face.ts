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
  face.blit(rankMark('short', rankOf(card), ink), MARGIN, MARGIN);
  blitTopRight(face, pipMark('strip', suitOf(card), ink));
  if (card >= FIRST_COURT) blitCentred(face, parseSprite(art.portraits[card - FIRST_COURT], paints.legend), FIELD_TOP);
  else blitCentred(face, pipMark('big', suitOf(card), ink), FIELD_TOP + 2);
}

/** A line closes the figure at the foot of the card, so a medium card shows less of the robe. */
function drawCourt({ face, card, art, paints }: Job): void {
  const figure = parseSprite(art.courts[card - FIRST_COURT], paints.legend);
  const foot = face.height - MARGIN - 1;
  face.clipped(rect(0, 0, face.width, foot), () => blitCentred(face, figure, MARGIN));
  face.fill(rect(centreOn(face, figure), foot, figure.width, 1), paints.black);
}

function drawAce({ face, card, ink, art, paints }: Job): void {
  const emblem = suitOf(card) === SPADES ? parseSprite(art.ace, paints.legend) : pipMark('ace', suitOf(card), ink);
  blitCentred(face, emblem, (face.height + FIELD_TOP - MARGIN - emblem.height) >> 1);
}

function drawPips({ face, card, size, ink }: Job): void {
  const rank = rankOf(card);
  // A medium card has no room for four rows of full pips.
  const pip = pipMark(size === 'medium' && rank >= 9 ? 'short' : 'plain', suitOf(card), ink);
  const turned = upsideDown(pip);
  const [top, travel] = pipField(size, rank);
  // The left pips of a large card lie wholly within the nine columns that a fan shows.
  const [middle, pitch] = size === 'large' ? [11, 9] : [10, 8];
  for (const { column, drop } of pipPlaces(rank, travel)) {
    face.blit(drop > travel / 2 ? turned : pip, middle + column * pitch, top + drop);
  }
}

/** The row of the highest pips, and how far below them the lowest are. */
function pipField(size: CardSize, rank: number): [top: number, travel: number] {
  if (size === 'medium') return rank >= 9 ? [FIELD_TOP + 1, 18] : [FIELD_TOP, 18];
  if (rank <= 3) return [MARGIN, 30];
  return rank >= 9 ? [FIELD_TOP, 24] : [FIELD_TOP + 1, 22];
}

/** A large card may show only its top edge or only its left, so each has the suit, as a corner mark or as a pip. */
function drawIndex({ face, card, size, ink }: Job): void {
  const rank = rankMark('tall', rankOf(card), ink);
  const suit = pipMark('corner', suitOf(card), ink);
  const hasPicture = rankOf(card) === ACE || card >= FIRST_COURT;
  const lacksLeftPips = size === 'large' && (hasPicture || rankOf(card) <= 3);
  face.blit(rank, MARGIN, MARGIN);
  if (lacksLeftPips) face.blit(suit, MARGIN, FIELD_TOP);
  if (hasPicture) blitTopRight(face, suit);
  else if (!lacksLeftPips) face.blit(suit, MARGIN + rank.width + 1, MARGIN);
}

export function drawFace(paints: Paints, card: Card, size: CardSize, ink: Ink): Sprite {
  const face = blankCard(paints, size);
  const art = paints.fourColours ? FOUR_COLOUR_ART : SIXTEEN_COLOUR_ART;
  const job = { face, card, size, ink, art, paints };
  if (size === 'small') {
    drawSmall(job);
    return face;
  }
  if (card >= FIRST_COURT) drawCourt(job);
  else if (rankOf(card) === ACE) drawAce(job);
  else drawPips(job);
  drawIndex(job);
  return face;
}
