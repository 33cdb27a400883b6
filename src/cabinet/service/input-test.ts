import type { InputEvent } from '../../../emu/input/events.ts';
import { inset, rect } from '../../../emu/video/geometry.ts';
import { joinWords, t, type Phrase, type Words, tIn } from '../../text/phrase.ts';
import type { Pen } from '../../ui/pen.ts';
import { Window, windowTrim } from '../../ui/window.ts';
import { isUpright } from '../../ui/theme.ts';
import { CABINET_CONTROLS, type CabinetControl } from '../config/config.ts';
import { physicalKey } from '../panel.ts';
import type { RawInputScene, CabinetContext } from '../context.ts';

export const INPUT_TEST = t('Input test');

export const CONTROL_LABELS: Readonly<Record<CabinetControl, Phrase>> = {
  up: t('Up'),
  down: t('Down'),
  left: tIn('a direction', 'Left'),
  right: t('Right'),
  a: t('Button 1'),
  b: t('Button 2'),
  start: t('Start'),
  coin: t('Coin'),
  service: t('Service'),
};

const PRESSES_TO_LEAVE = 3;
const WAY_OUT = t('Press button 2 three times running to leave.');

/** A lamp and a count for each switch. Coins that are dropped here are counted, and buy nothing. */
export class InputTest extends Window implements RawInputScene {
  readonly id = 'input-test';
  readonly title = INPUT_TEST;
  private readonly held = new Map<string, CabinetControl | undefined>();
  private readonly presses = new Map<CabinetControl, number>();
  private lastKey = '-';
  private backPresses = 0;

  constructor(private readonly cabinet: CabinetContext) {
    const { stage } = cabinet;
    super(stage, () => ({ width: 304, height: windowTrim(stage).height + (isUpright(stage.bounds) ? 180 : 110) }));
  }

  rawInput(event: InputEvent): boolean {
    if (!('key' in event)) return event.type === 'down' && event.button === 'right';
    const key = physicalKey(event);
    const control = this.cabinet.panel.controlOf(event);
    if (event.type === 'keyup') this.held.delete(key);
    if (event.type === 'keyup' || event.repeat) return true;
    this.held.set(key, control);
    this.lastKey = key;
    if (control === 'coin') this.cabinet.accounts.takeTestCoin();
    if (control) this.presses.set(control, (this.presses.get(control) ?? 0) + 1);
    this.backPresses = control === 'b' ? this.backPresses + 1 : 0;
    if (this.backPresses === PRESSES_TO_LEAVE) this.back();
    return true;
  }

  /** A touch outside the window is part of the test, and does not close it. */
  override miss(): void {}

  describe(): Words[] {
    return [...CABINET_CONTROLS.map((control) => this.lampLabel(control)), ...this.readings()];
  }

  protected drawBody(pen: Pen): void {
    const { body } = this;
    const { roles, surface } = pen;
    const lit = new Set(this.held.values());
    const columns = isUpright(pen.bounds) ? 2 : 3;
    const pitch = Math.floor((body.width + 3) / columns);
    CABINET_CONTROLS.forEach((control, place) => {
      const lamp = rect(
        body.x + (place % columns) * pitch,
        body.y + 2 + Math.floor(place / columns) * 22,
        pitch - 3,
        19,
      );
      if (lit.has(control)) surface.fill(lamp, roles.activePaper);
      surface.outline(lamp, roles.text);
      const ink = lit.has(control) ? roles.activeText : roles.text;
      pen.text(this.lampLabel(control), inset(lamp, 2), { ink, align: 'centre' });
    });
    let y = body.y + 6 + Math.ceil(CABINET_CONTROLS.length / columns) * 22;
    for (const reading of this.readings()) {
      const ink = reading === WAY_OUT ? roles.heading : roles.text;
      y += pen.paragraph(reading, rect(body.x, y, body.width, body.y + body.height - y), { ink }) + 2;
    }
  }

  private lampLabel(control: CabinetControl): Words {
    return joinWords([CONTROL_LABELS[control], `×${this.presses.get(control) ?? 0}`], '  ');
  }

  private readings(): Words[] {
    const { x, y, left, right } = this.stage.machine.mouse;
    const pointer = `${x}, ${y}  ${left ? '●' : '○'} ${right ? '●' : '○'}`;
    return [
      t('Last key: {lastKey}', { lastKey: this.lastKey }),
      t('Trackball or touch: {pointer}', { pointer }),
      WAY_OUT,
    ];
  }
}
