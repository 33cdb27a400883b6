import { contains, inset, rect, type Point, type Rect } from '../../../../emu/video/geometry.ts';
import { cardCode, cardLabel, KING, parseCard, rankOf, type Card } from '../../../cards/card.ts';
import { refuse, type Move } from '../../../table/rules.ts';
import { RESIGN } from '../../../table/table.ts';
import { joinWords, t, tIn, type Phrase, type Words } from '../../../text/phrase.ts';
import { alert } from '../../../ui/alert.ts';
import type { CardSize } from '../../../cards/screen/deck.ts';
import type { Placed } from '../../../cards/screen/card-layer.ts';
import { LINE, type Pen } from '../../../ui/pen.ts';
import { isUpright } from '../../../ui/theme.ts';
import type { Target } from '../../../ui/scene.ts';
import {
  cardArea,
  countOfCards,
  drawNamedPlace,
  drawStatusLine,
  REMOVED_NAME,
  scoreNote,
  stack,
  STOCK_NAME,
  stockStack,
  stockTarget,
  veil,
} from '../../../cards/screen/piles.ts';
import type { CardHost, CardView } from '../../../cards/screen/card-view.ts';
import { cardsMove, cardsOfMove, STOCK } from '../../../cards/moves.ts';
import {
  sideFocusPoint,
  sidePlace,
  triangleCardSize,
  triangleLayout,
  triangleTargets,
} from '../../shared/screen/triangle-view.ts';
import { redealForfeits, refuseCard, STANDARD_REDEALS, type PyramidPosition } from '../rules.ts';
import { drawPartner, drawSums } from './sums.ts';

const WASTE_NAME = tIn('a pile', 'Waste');

export class PyramidView implements CardView {
  /** The card in the Choice Box. */
  private chosen?: Card;

  constructor(private readonly host: CardHost<PyramidPosition>) {}

  get cardSize(): CardSize {
    return triangleCardSize(this.host.bounds);
  }

  pack(): Point {
    return this.places().stock;
  }

  layout(): Placed[] {
    const { triangle, stock, removed } = this.host.table.position;
    const places = this.places();
    return [
      ...triangleLayout(this.host.bounds, triangle).filter(({ card }) => card !== this.chosen),
      ...stockStack(stock, places.stock),
      ...stack(this.wasteShown(), places.waste, 'waste'),
      ...stack(removed, places.removed, 'removed', true),
      ...stack(this.chosen === undefined ? [] : [this.chosen], places.box, 'box'),
    ];
  }

  targets(): Target[] {
    const { host, chosen } = this;
    const { triangle, stock } = host.table.position;
    const places = this.places();
    const beside = (card: Card | undefined, area: Rect, name: Phrase): Target[] => {
      if (card === undefined) return [];
      const label = joinWords([cardLabel(card), name], ', ');
      return [
        {
          ...area,
          id: cardCode(card),
          label,
          isPiece: true,
          focusPoint: sideFocusPoint(host.bounds, area),
          ...this.actionsFor(card),
        },
      ];
    };
    const action = stock.length > 0 ? t('turn a card') : t('redeal');
    const stockButton = stockTarget(host, places.stock, action, stock.length);
    return [
      ...triangleTargets(host.bounds, triangle, (card) => this.actionsFor(card)).filter(
        ({ id }) => parseCard(id) !== chosen,
      ),
      { ...stockButton, focusPoint: sideFocusPoint(host.bounds, places.stock), press: () => this.useStock() },
      ...beside(this.wasteShown().at(-1), places.waste, t('top of the waste')),
      ...beside(chosen, places.box, t('in the Choice Box')),
    ];
  }

  drawUnder(pen: Pen): void {
    const { position } = this.host.table;
    const places = this.places();
    drawNamedPlace(pen, places.stock, STOCK_NAME, position.stock.length);
    drawNamedPlace(pen, places.waste, WASTE_NAME, this.wasteShown().length);
    drawNamedPlace(pen, places.box, t('Choice'));
    if (this.chosen !== undefined) drawPartner(pen, places.box, this.chosen);
    drawSums(pen, this.host.bounds, this.chosen ?? parseCard(this.host.stage.activeId ?? ''));
    pen.surface.outline(inset(places.box, -2), pen.roles.feltLine);
    drawNamedPlace(pen, places.removed, REMOVED_NAME, position.removed.length);
    if (position.stock.length === 0 && this.host.table.legalMoves().includes(STOCK)) pen.icon('redeal', places.stock);
    const style = { ink: pen.roles.feltText, edge: pen.roles.feltPlain, align: 'centre' } as const;
    const { stock, waste } = places;
    const pass = isUpright(this.host.bounds)
      ? rect(waste.x - 49, waste.y + 16, 48, 2 * LINE)
      : rect(stock.x, stock.y + stock.height + 23, 68, LINE);
    pen.paragraph(this.passNote(), pass, style);
    drawStatusLine(pen, this.host, scoreNote(this.host, 52));
  }

  /** Where the chosen card came from, since it still covers what it covered. */
  drawOver(pen: Pen): void {
    const origin = triangleLayout(this.host.bounds, this.host.table.position.triangle).find(
      ({ card }) => card === this.chosen,
    );
    if (!origin) return;
    veil(pen, cardArea(origin, this.cardSize));
    pen.surface.outline(cardArea(origin, this.cardSize), pen.roles.mark);
  }

  targetsFor(move: Move): string[] {
    if (move === STOCK) return [STOCK];
    const underWaste = this.host.table.position.waste.at(-2);
    const cards = cardsOfMove(move);
    return (cards[0] === underWaste ? cards.reverse() : cards).map(cardCode);
  }

  describe(): Words[] {
    const { waste } = this.host.table.position;
    const top = waste.slice(-1).map(cardLabel);
    return [
      joinWords([WASTE_NAME, ...top, countOfCards(waste.length)], ', '),
      this.passNote(),
      scoreNote(this.host, 52),
    ];
  }

  result(): Words | undefined {
    const { position, score } = this.host.table;
    if (!redealForfeits(position)) return undefined;
    return t('Forfeit: a pass without a match. Score: {score}.', { score });
  }

  moved(): void {
    this.chosen = undefined;
  }

  cancel(): boolean {
    if (this.chosen === undefined) return false;
    this.chosen = undefined;
    this.host.rearrange();
    return true;
  }

  private places(): Record<'stock' | 'waste' | 'box' | 'removed', Rect> {
    const [stock, waste, box, removed] = [0, 1, 2, 3].map((index) => sidePlace(this.host.bounds, index));
    return { stock, waste, box, removed };
  }

  private wasteShown(): Card[] {
    return this.host.table.position.waste.filter((card) => card !== this.chosen);
  }

  private passNote(): Phrase {
    const { redeals, beginner } = this.host.table.position;
    const pass = redeals + 1;
    return beginner ? t('Pass {pass}', { pass }) : t('Pass {pass}/{passes}', { pass, passes: STANDARD_REDEALS + 1 });
  }

  private actionsFor(card: Card): Pick<Target, 'press' | 'drag'> {
    return {
      press: () => this.choose(card),
      drag: () =>
        this.host.carry(
          (placed) => placed.card === card,
          (at) => this.drop(card, at),
        ),
    };
  }

  private choose(card: Card): void {
    const { host, chosen } = this;
    if (card === chosen) return void this.cancel();
    const unavailable = refuseCard(host.table.position, card, chosen);
    if (unavailable) return host.refuse(unavailable);
    if (chosen !== undefined) return void host.play(cardsMove(chosen, card));
    if (rankOf(card) === KING) return void host.play(cardsMove(card));
    this.chosen = card;
    host.stage.sound('pick');
    const exposed = host.table.position.waste.at(-1) === card ? this.wasteShown().slice(-1).map(cardLabel) : [];
    const under = exposed.map((label) => t('{card} is under it.', { card: label }));
    host.stage.announce(joinWords([t('{card} chosen.', { card: cardLabel(card) }), ...under], ' '));
    host.rearrange();
  }

  private drop(card: Card, at: Point): void {
    const under = parseCard(this.targets().findLast((target) => contains(target, at))?.id ?? '');
    const { box, removed } = this.places();
    if (under !== undefined && under !== card && rankOf(card) !== KING) this.host.play(cardsMove(card, under));
    else if (rankOf(card) === KING || card === this.chosen || contains(box, at) || contains(removed, at))
      this.choose(card);
  }

  private useStock(): void {
    const { host } = this;
    if (this.chosen !== undefined) {
      return host.refuse(refuse('Pair the card in the Choice Box, or put it back.'));
    }
    if (!redealForfeits(host.table.position) || host.table.status !== 'playing') return void host.play(STOCK);
    alert(host.stage, {
      id: 'forfeit',
      icon: 'stop',
      title: t('Forfeit the game?'),
      text: t(
        'You have made no match in this pass, so a redeal forfeits the game. There is still a match on the table.',
      ),
      choices: [
        { id: 'cancel', label: t('Play on'), run: () => {} },
        { id: 'forfeit', label: t('Forfeit'), run: () => host.play(RESIGN) },
      ],
    });
  }
}
