import { rect } from '../../../../emu/video/geometry.ts';
import { cardLabel } from '../../../cards/card.ts';
import { joinWords, t, type Phrase } from '../../../text/phrase.ts';
import type { Pen } from '../../../ui/pen.ts';
import { MESSAGE_HEIGHT } from '../../../ui/overlays.ts';
import type { Device } from '../../../ui/controls.ts';
import type { Target } from '../../../ui/scene.ts';
import { destinationId, destinationName, pickedCard, pickId, shownMoves } from './choices.ts';
import { promptDevice, type Mode, type ModeContext } from './mode.ts';

const ARROW_HEIGHT = 9;
const PROMPTS: Readonly<Record<Device, Phrase>> = {
  mouse: t('Click: next'),
  touch: t('Tap: next'),
  keys: t('Enter: next'),
  pad: t('Button: next'),
};

/** Show all moves: an arrow stands under a movable card, and each click takes it to the next. */
class HelpMode implements Mode {
  readonly name = t('HELP');

  constructor(
    private readonly context: ModeContext,
    private readonly from: number,
  ) {}

  get prompt(): Phrase {
    return PROMPTS[promptDevice(this.context.host.stage)];
  }

  targets(): Target[] {
    const press = (): void => showMoves(this.context, this.from + 1);
    return [{ ...this.context.host.bounds, id: 'next-move', label: t('Next move'), press, draw: () => {} }];
  }

  draw(pen: Pen): void {
    const { board } = this.context;
    const pick = { from: this.from, count: 1 };
    for (const to of shownMoves(board.position, this.from)) {
      const place = board.placeNamed(destinationId(to, pickedCard(board.position, pick)));
      if (place) pen.mark(place);
    }
    const card = board.placeNamed(pickId(pick));
    if (!card) return;
    // Under a column that fills its lane, the arrow lies on the card, clear of the message line and the other bank.
    const limit = Math.min(board.geometry.lane(this.from).bottom, board.geometry.bottom - MESSAGE_HEIGHT);
    pen.icon(
      'arrowUp',
      rect(card.x, Math.min(card.y + card.height + 1, limit - ARROW_HEIGHT), card.width, ARROW_HEIGHT),
    );
  }
}

/** Points at the first movable card from a column on, or returns to PLAY if there is none. */
export function showMoves(context: ModeContext, start = 0): void {
  const { position } = context.board;
  const { stage } = context.host;
  const from = position.columns.findIndex((_, column) => column >= start && shownMoves(position, column).length > 0);
  if (from < 0) {
    context.enter();
    if (start > 0) stage.guard.watch('mode');
    const none = t('No move to show. Empty columns are left out.');
    return stage.tell(start === 0 ? none : t('That was the last move.'));
  }
  context.enter(new HelpMode(context, from));
  const card = cardLabel(pickedCard(position, { from, count: 1 }));
  const places = joinWords(
    shownMoves(position, from).map((to) => destinationName(position, to)),
    ', ',
  );
  stage.tell(t('{card} to: {places}', { card, places }));
}
