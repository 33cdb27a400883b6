import type { ModelId } from '../../../emu/machines/model.ts';
import { inset, rect } from '../../../emu/video/geometry.ts';
import { t, type Words } from '../../text/phrase.ts';
import { MESSAGE_HEIGHT } from '../../ui/overlays.ts';
import { LINE, type Pen } from '../../ui/pen.ts';
import type { Target } from '../../ui/scene.ts';
import { isUpright } from '../../ui/theme.ts';
import { band, blinksOn, drawLights, drawLine, accentInk } from '../look/arcade.ts';
import { drawBig } from '../look/big-letters.ts';
import { drawPrompts, promptsFor } from '../look/prompts.ts';
import { INITIALS } from '../store/score-tables.ts';
import type { Screen, CabinetContext } from '../context.ts';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'];
/** The board's first key, and the tops of the lines above it. */
const WIDE = {
  key: rect(30, 106, 26, 16),
  columns: 10,
  result: 38,
  invitation: 53,
  slots: 68,
  prompts: rect(12, 176, 296, 11),
};
const UPRIGHT = {
  key: rect(13, 120, 29, 23),
  columns: 6,
  result: 50,
  invitation: 66,
  slots: 81,
  prompts: rect(12, 285, 176, 23),
};
const SLOT_WIDTH = 34;
const INVITATION = t('ENTER YOUR INITIALS');
/** The time left is shown when it falls to this. */
const WARNING_SECONDS = 10;

export interface InitialsOptions {
  readonly home: ModelId;
  readonly headline: Words;
  readonly result: Words;
  /** Gets an empty text if the visitor gave none. */
  readonly done: (name: string) => void;
}

/** Three letters from a board, by stick, pointer or keyboard. */
export class InitialsScreen implements Screen {
  readonly id = 'initials';
  readonly audience = 'visitor';
  readonly title = INVITATION;
  readonly home: ModelId;
  readonly firstFocus?: string;
  private secondsLeft = Infinity;

  constructor(
    private readonly cabinet: CabinetContext,
    private readonly options: InitialsOptions,
  ) {
    this.home = options.home;
    if (this.name.length === INITIALS) this.firstFocus = 'ok';
  }

  /** Stored with the visit, so that it survives a restart. */
  private get name(): string {
    return this.cabinet.accounts.state.visit?.initials ?? '';
  }

  private set name(initials: string) {
    this.cabinet.accounts.updateVisit({ initials });
  }

  get field(): { text: string; hasFocus: boolean } {
    return { text: this.name, hasFocus: false };
  }

  private get plan(): typeof WIDE {
    return isUpright(this.cabinet.stage.bounds) ? UPRIGHT : WIDE;
  }

  targets(): Target[] {
    const { plan } = this;
    // The last two keys share what the letters leave of a row, or else a whole one.
    const half = (plan.columns - (LETTERS.length % plan.columns)) / 2;
    return [
      ...LETTERS.map((letter, place) => boardKey(plan, `key-${letter}`, letter, place, 1, () => this.type(letter))),
      boardKey(plan, 'erase', t('RUB'), LETTERS.length, half, () => this.back()),
      { ...boardKey(plan, 'ok', t('END'), LETTERS.length + half, half, () => this.accept()), keys: ['PadStart'] },
    ];
  }

  draw(pen: Pen): void {
    const { cabinet, options, name, plan } = this;
    const { paints, surface, bounds } = pen;
    drawLights(pen, cabinet);
    drawBig(pen, options.headline, band(bounds, 13, 22));
    drawLine(pen, options.result, plan.result, paints.white);
    drawLine(pen, INVITATION, plan.invitation, paints.cyan);
    for (let slot = 0; slot < INITIALS; slot++) {
      const area = rect((bounds.width - INITIALS * SLOT_WIDTH) / 2 + slot * SLOT_WIDTH, plan.slots, SLOT_WIDTH, 28);
      if (slot < name.length) drawBig(pen, name[slot], area, 3);
      if (slot !== name.length || blinksOn(cabinet))
        surface.fill(
          rect(area.x + 3, area.y + 29, SLOT_WIDTH - 6, 2),
          slot === name.length ? paints.white : paints.red,
        );
    }
    if (this.secondsLeft <= WARNING_SECONDS)
      pen.text(String(this.secondsLeft), rect(bounds.width * 0.8 - 4, plan.slots + 10, 24, LINE), {
        font: pen.bold,
        ink: accentInk(paints),
      });
    drawPrompts(pen, promptsFor(cabinet.panel.inUse, 'choose', 'erase'), plan.prompts);
  }

  describe(): Words[] {
    return [this.options.headline, this.options.result];
  }

  key(key: string): boolean {
    const letter = LETTERS.find((candidate) => candidate === key.toUpperCase());
    if (letter) this.type(letter);
    else if (key === 'Backspace') this.back();
    return letter !== undefined;
  }

  back(): void {
    this.name = this.name.slice(0, -1);
  }

  messageTop(): number {
    const { y, height } = this.plan.prompts;
    return y + height - MESSAGE_HEIGHT;
  }

  review(unattended: number): void {
    this.secondsLeft = Math.ceil(this.cabinet.config.menuSeconds - unattended);
    if (this.secondsLeft <= 0) this.options.done(this.name);
  }

  private type(letter: string): void {
    const { stage } = this.cabinet;
    stage.sound(this.name.length < INITIALS ? 'pick' : 'refusal');
    this.name = (this.name + letter).slice(0, INITIALS);
    if (this.name.length === INITIALS) stage.focus.moveTo('ok');
  }

  private accept(): void {
    const { stage, tables } = this.cabinet;
    if (!tables.isBlocked(this.name)) return this.options.done(this.name);
    this.name = '';
    stage.focus.moveTo('key-A');
    stage.sound('refusal');
    stage.tell(t('Please choose other initials.'));
  }
}

function boardKey(
  { key, columns }: typeof WIDE,
  id: string,
  label: Words,
  place: number,
  cells: number,
  press: () => void,
): Target {
  const x = key.x + (place % columns) * key.width;
  const area = rect(x, key.y + Math.floor(place / columns) * key.height, cells * key.width, key.height);
  return {
    ...area,
    id,
    label,
    press,
    focusPoint: { x, y: area.y },
    draw(pen, active) {
      const { paints, surface } = pen;
      const cap = inset(area, 1);
      if (paints.fourColours && !active) surface.outline(cap, cells > 1 ? paints.red : paints.cyan);
      else surface.fill(cap, active ? pen.roles.message : cells > 1 ? paints.red : paints.blue);
      pen.text(label, cap, { font: pen.bold, ink: active ? paints.black : paints.white, align: 'centre' });
    },
  };
}
