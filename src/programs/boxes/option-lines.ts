/** The box of options, with a line on each. Its rows are made in options.ts. */
import { makeCard } from '../../cards/card.ts';
import { deckFor } from '../../cards/screen/deck.ts';
import { t } from '../../text/phrase.ts';
import type { Command } from '../../ui/scene.ts';
import type { Stage } from '../../ui/stage.ts';
import { ExplainedMenu, type Explanations, type Sample } from './explained-menu.ts';

const EXPLANATIONS: Explanations = {
  machine: t("The computer that is imitated. Automatic is each game's own."),
  display: t('Sharp is exact, Fit is largest, TV and CRT look like old screens.'),
  'full-screen': t('Hides the browser around the game, or brings it back.'),
  language: t('Automatic follows the language of the browser.'),
  deals: t('Fair: can be won without peeking. Winnable: by seeing every card.'),
  grade: t('For fair and winnable deals, in the card games but Poker.'),
  lamp: t('Shows whether you can still win. The game is then practice.'),
  playsSafeCards: t('Quinzaine sends a card to its series when that can do no harm.'),
  volume: t('How loud the sounds and the tunes are.'),
  music: t('Music while you play. Each program has its own.'),
  muted: t('Turns all sound off.'),
  motion: t('Reduced moves cards at once. Automatic follows your system.'),
  plainTable: t('One colour under the game, in place of its own scenery.'),
  back: t('The pattern on cards that lie face down.'),
  fourColourSuits: t('Green clubs and blue diamonds. CGA has too few colours.'),
};

const SAMPLE_CARDS: Sample = {
  width: 110,
  height: 28,
  draw(pen, { x, y }) {
    const deck = deckFor(pen);
    const faces = [13, 12, 11, 1].map((rank, suit) => deck.face(makeCard(rank, suit), 'small'));
    [deck.back('small'), ...faces].forEach((card, index) => pen.surface.blit(card, x + index * 22 + 2, y));
  },
};

export function showOptions(stage: Stage, commands: () => Command[]): void {
  stage.open(new ExplainedMenu(stage, { id: 'options', title: t('Options'), commands }, EXPLANATIONS, SAMPLE_CARDS));
}
