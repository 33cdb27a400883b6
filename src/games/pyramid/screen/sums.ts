/** What a player would otherwise have to remember: which ranks make 13, and what the letters are worth. */
import { rect, type Rect } from '../../../../emu/video/geometry.ts';
import { KING, rankLabel, rankOf, type Card } from '../../../cards/card.ts';
import { t, type Words } from '../../../text/phrase.ts';
import { LINE, type Pen } from '../../../ui/pen.ts';
import { isUpright, themeOf } from '../../../ui/theme.ts';

const WIDTH = 50;
const PITCH = 9;
const LOWER_RANKS = [1, 2, 3, 4, 5, 6];
const LETTERED_RANKS = [1, 11, 12, KING];

function drawList(pen: Pen, x: number, y: number, heading: Words, lines: readonly string[], lit: number): void {
  const { roles } = pen;
  const lineAt = (row: number): Rect => rect(x + 4, y + 15 + row * PITCH, WIDTH - 8, PITCH);
  themeOf(pen.model).plate(pen, rect(x, y, WIDTH, 19 + lines.length * PITCH));
  pen.text(heading, rect(x + 4, y + 4, WIDTH - 8, LINE), { ink: roles.plateHeading, align: 'centre', shorten: true });
  lines.forEach((line, row) => {
    if (row === lit) pen.surface.fill(lineAt(row), roles.message);
    pen.text(line, lineAt(row), {
      font: pen.bold,
      ink: row === lit ? roles.messageText : roles.plateText,
      align: 'centre',
    });
  });
}

/** One list on each side of the pyramid. The lines about the card in hand are lit. */
export function drawSums(pen: Pen, bounds: Rect, card: Card | undefined): void {
  const rank = card === undefined ? -1 : rankOf(card);
  const y = bounds.y + (isUpright(bounds) ? 3 : 93);
  const pairs = [...LOWER_RANKS.map((low) => `${rankLabel(low)}+${rankLabel(KING - low)}`), rankLabel(KING)];
  const values = LETTERED_RANKS.map((lettered) => `${rankLabel(lettered)}=${lettered}`);
  drawList(pen, bounds.x + 2, y, t('Make 13'), pairs, rank === KING ? 6 : Math.min(rank, KING - rank) - 1);
  drawList(pen, bounds.x + bounds.width - WIDTH - 2, y, t('Values'), values, LETTERED_RANKS.indexOf(rank));
}

/** The rank that the chosen card needs, under the caption of its box. */
export function drawPartner(pen: Pen, box: Rect, card: Card): void {
  const { roles } = pen;
  const tag = rect(box.x, box.y + box.height + LINE + 1, box.width, LINE);
  pen.surface.fill(tag, roles.message);
  pen.text(`+${rankLabel(KING - rankOf(card))}`, tag, { font: pen.bold, ink: roles.messageText, align: 'centre' });
}
