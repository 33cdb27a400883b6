import { contains, inset, rect, type Point, type Rect } from '../../../../emu/video/geometry.ts';
import { cardCode, cardLabel, KING, parseCard, rankOf, type Card } from '../../../cards/card.ts';
import { refuse, type Move } from '../../../table/rules.ts';
import { RESIGN } from '../../../table/table.ts';
import { joinWords, say, type Phrase, type Words } from '../../../text/phrase.ts';
import { alert } from '../../../ui/alert.ts';
import type { Placed } from '../../../ui/card-layer.ts';
import { LINE, type Pen } from '../../../ui/pen.ts';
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
} from '../../shared/screen/furniture.ts';
import type { Seat, View } from '../../game.ts';
import { cardsMove, cardsOfMove, STOCK } from '../../shared/moves.ts';
import { sideFocusPoint, sidePlace, triangleLayout, triangleTargets } from '../../shared/screen/triangle-view.ts';
import { redealForfeits, refuseCard, STANDARD_REDEALS, type PyramidPosition } from '../rules.ts';

const WASTE_NAME = say('Waste', 'Rebut');

export class PyramidView implements View {
  readonly cardSize = 'large';
  /** The card in the Choice Box. */
  private chosen?: Card;

  constructor(private readonly seat: Seat<PyramidPosition>) {}

  pack(): Point {
    return this.places().stock;
  }

  layout(): Placed[] {
    const { triangle, stock, removed } = this.seat.table.position;
    const places = this.places();
    return [
      ...triangleLayout(this.seat.top, triangle).filter(({ card }) => card !== this.chosen),
      ...stockStack(stock, places.stock),
      ...stack(this.wasteShown(), places.waste, 'waste'),
      ...stack(removed, places.removed, 'removed', true),
      ...stack(this.chosen === undefined ? [] : [this.chosen], places.box, 'box'),
    ];
  }

  targets(): Target[] {
    const { seat, chosen } = this;
    const { triangle, stock } = seat.table.position;
    const places = this.places();
    const beside = (card: Card | undefined, area: Rect, name: Phrase): Target[] => {
      if (card === undefined) return [];
      const label = joinWords([cardLabel(card), name], ', ');
      return [
        {
          ...area,
          id: cardCode(card),
          label,
          isCard: true,
          focusPoint: sideFocusPoint(area),
          ...this.actionsFor(card),
        },
      ];
    };
    const action = stock.length > 0 ? say('turn a card', 'retourner une carte') : say('redeal', 'redonner');
    const stockButton = stockTarget(seat, places.stock, action, stock.length);
    return [
      ...triangleTargets(seat.top, triangle, (card) => this.actionsFor(card)).filter(
        ({ id }) => parseCard(id) !== chosen,
      ),
      { ...stockButton, focusPoint: sideFocusPoint(places.stock), press: () => this.useStock() },
      ...beside(this.wasteShown().at(-1), places.waste, say('top of the waste', 'dessus du rebut')),
      ...beside(chosen, places.box, say('in the Choice Box', 'dans la case Choix')),
    ];
  }

  drawUnder(pen: Pen): void {
    const { position } = this.seat.table;
    const places = this.places();
    drawNamedPlace(pen, places.stock, STOCK_NAME, position.stock.length);
    drawNamedPlace(pen, places.waste, WASTE_NAME, this.wasteShown().length);
    drawNamedPlace(pen, places.box, say('Choice', 'Choix'));
    pen.surface.outline(inset(places.box, -2), pen.roles.feltLine);
    drawNamedPlace(pen, places.removed, REMOVED_NAME, position.removed.length);
    if (position.stock.length === 0 && this.seat.table.legalMoves().includes(STOCK)) pen.icon('redeal', places.stock);
    const style = { ink: pen.roles.feltText, paper: pen.roles.feltPlain, align: 'centre' } as const;
    pen.text(this.passNote(), rect(10, places.stock.y + 65, 68, LINE), style);
    drawStatusLine(pen, this.seat, scoreNote(this.seat, 52));
  }

  /** Where the chosen card came from, since it still covers what it covered. */
  drawOver(pen: Pen): void {
    const origin = triangleLayout(this.seat.top, this.seat.table.position.triangle).find(
      ({ card }) => card === this.chosen,
    );
    if (!origin) return;
    veil(pen, cardArea(origin, this.cardSize));
    pen.surface.outline(cardArea(origin, this.cardSize), pen.roles.mark);
  }

  targetsFor(move: Move): string[] {
    if (move === STOCK) return [STOCK];
    const underWaste = this.seat.table.position.waste.at(-2);
    const cards = cardsOfMove(move);
    return (cards[0] === underWaste ? cards.reverse() : cards).map(cardCode);
  }

  describe(): Words[] {
    const { waste } = this.seat.table.position;
    const top = waste.slice(-1).map(cardLabel);
    return [
      joinWords([WASTE_NAME, ...top, countOfCards(waste.length)], ', '),
      this.passNote(),
      scoreNote(this.seat, 52),
    ];
  }

  result(): Words | undefined {
    const { position, score } = this.seat.table;
    if (!redealForfeits(position)) return undefined;
    return say(`Forfeit: a pass without a match. Score: ${score}.`, `Forfait : un tour sans paire. Score : ${score}.`);
  }

  moved(): void {
    this.chosen = undefined;
  }

  cancel(): boolean {
    if (this.chosen === undefined) return false;
    this.chosen = undefined;
    this.seat.rearrange();
    return true;
  }

  private places(): Record<'stock' | 'waste' | 'box' | 'removed', Rect> {
    const [stock, waste, box, removed] = [0, 1, 2, 3].map((index) => sidePlace(this.seat.top, index));
    return { stock, waste, box, removed };
  }

  private wasteShown(): Card[] {
    return this.seat.table.position.waste.filter((card) => card !== this.chosen);
  }

  private passNote(): Phrase {
    const { redeals, beginner } = this.seat.table.position;
    const pass = beginner ? `${redeals + 1}` : `${redeals + 1}/${STANDARD_REDEALS + 1}`;
    return say(`Pass ${pass}`, `Tour ${pass}`);
  }

  private actionsFor(card: Card): Pick<Target, 'press' | 'drag'> {
    return {
      press: () => this.choose(card),
      drag: () =>
        this.seat.carry(
          (placed) => placed.card === card,
          (at) => this.drop(card, at),
        ),
    };
  }

  private choose(card: Card): void {
    const { seat, chosen } = this;
    if (card === chosen) return void this.cancel();
    const unavailable = refuseCard(seat.table.position, card, chosen);
    if (unavailable) return seat.refuse(unavailable);
    if (chosen !== undefined) return void seat.play(cardsMove(chosen, card));
    if (rankOf(card) === KING) return void seat.play(cardsMove(card));
    this.chosen = card;
    seat.stage.sound('pick');
    const exposed = seat.table.position.waste.at(-1) === card ? this.wasteShown().slice(-1).map(cardLabel) : [];
    const under = exposed.map((name) => say(`${name} is under it.`, `${name} est dessous.`));
    seat.stage.announce(joinWords([say(`${cardLabel(card)} chosen.`, `${cardLabel(card)} choisi.`), ...under], ' '));
    seat.rearrange();
  }

  private drop(card: Card, at: Point): void {
    const under = parseCard(this.targets().findLast((target) => contains(target, at))?.id ?? '');
    const { box, removed } = this.places();
    if (under !== undefined && under !== card && rankOf(card) !== KING) this.seat.play(cardsMove(card, under));
    else if (rankOf(card) === KING || card === this.chosen || contains(box, at) || contains(removed, at))
      this.choose(card);
  }

  private useStock(): void {
    const { seat } = this;
    if (this.chosen !== undefined) {
      return seat.refuse(
        refuse('Pair the card in the Choice Box, or put it back.', 'Mariez la carte de la case Choix, ou remettez-la.'),
      );
    }
    if (!redealForfeits(seat.table.position) || seat.table.status !== 'playing') return void seat.play(STOCK);
    alert(seat.stage, {
      id: 'forfeit',
      icon: 'stop',
      title: say('Forfeit the game?', 'Déclarer forfait ?'),
      text: say(
        'You have made no match in this pass, so a redeal forfeits the game. There is still a match on the table.',
        "Vous n'avez fait aucune paire dans ce tour : redonner, c'est déclarer forfait. Il en reste une sur la table.",
      ),
      choices: [
        { id: 'cancel', label: say('Play on', 'Continuer'), run: () => {} },
        { id: 'forfeit', label: say('Forfeit', 'Forfait'), run: () => seat.play(RESIGN) },
      ],
    });
  }
}
