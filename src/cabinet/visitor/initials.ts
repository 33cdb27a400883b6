import type { ModelId } from '../../../emu/machines/model.ts';
import { inset, rect, WIDTH } from '../../../emu/video/geometry.ts';
import { t, type Words } from '../../text/phrase.ts';
import { LINE, type Pen } from '../../ui/pen.ts';
import type { Target } from '../../ui/scene.ts';
import { blinksOn, drawLights, drawLine, accentInk } from '../look/arcade.ts';
import { drawBig } from '../look/big-letters.ts';
import { drawPrompts, promptsFor } from '../look/prompts.ts';
import { INITIALS } from '../store/score-tables.ts';
import type { Screen, CabinetContext } from '../context.ts';

const LETTERS = [...'ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789'];
const COLUMNS = 10;
const CELL = { width: 26, height: 16 };
const GRID = { x: (WIDTH - COLUMNS * CELL.width) / 2, y: 106 };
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

  targets(): Target[] {
    return [
      ...LETTERS.map((letter, place) => boardKey(`key-${letter}`, letter, place, 1, () => this.type(letter))),
      boardKey('erase', t('RUB'), LETTERS.length, 2, () => this.back()),
      { ...boardKey('ok', t('END'), LETTERS.length + 2, 2, () => this.accept()), keys: ['PadStart'] },
    ];
  }

  draw(pen: Pen): void {
    const { cabinet, options, name } = this;
    const { paints, surface } = pen;
    drawLights(pen, cabinet);
    drawBig(pen, options.headline, rect(12, 13, 296, 22));
    drawLine(pen, options.result, 38, paints.white);
    drawLine(pen, INVITATION, 53, paints.cyan);
    for (let slot = 0; slot < INITIALS; slot++) {
      const area = rect((WIDTH - INITIALS * SLOT_WIDTH) / 2 + slot * SLOT_WIDTH, 68, SLOT_WIDTH, 28);
      if (slot < name.length) drawBig(pen, name[slot], area, 3);
      if (slot !== name.length || blinksOn(cabinet))
        surface.fill(rect(area.x + 3, 97, SLOT_WIDTH - 6, 2), slot === name.length ? paints.white : paints.red);
    }
    if (this.secondsLeft <= WARNING_SECONDS)
      pen.text(String(this.secondsLeft), rect(250, 78, 40, LINE), { font: pen.bold, ink: accentInk(paints) });
    drawPrompts(pen, promptsFor(cabinet.panel.inUse, 'choose', 'erase'), rect(12, 176, 296, 11));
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
    return 176;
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

function boardKey(id: string, label: Words, place: number, cells: number, press: () => void): Target {
  const x = GRID.x + (place % COLUMNS) * CELL.width;
  const area = rect(x, GRID.y + Math.floor(place / COLUMNS) * CELL.height, cells * CELL.width, CELL.height);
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
