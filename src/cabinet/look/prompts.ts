/** Prompts that name the controls in use. */
import { rect, type Rect } from '../../../emu/video/geometry.ts';
import { joinWords, t, type Phrase, type Words, tIn } from '../../text/phrase.ts';
import { NARROW, type Pen } from '../../ui/pen.ts';
import type { Controller } from '../panel.ts';

export type Prompt = readonly [control: Words, action: Words];

interface ControlNames {
  readonly move?: Words;
  readonly choose: Words;
  readonly back?: Words;
}

const BUTTONS = { choose: t('Button 1'), back: t('Button 2') };

export const CONTROL_NAMES: Readonly<Record<Controller, ControlNames>> = {
  stick: { move: t('Stick'), ...BUTTONS },
  keyboard: { move: '← ↑ → ↓', choose: t('Enter'), back: t('Esc') },
  gamepad: { move: t('Pad'), choose: 'A', back: 'B' },
  trackball: { move: t('Ball'), ...BUTTONS },
  touch: { choose: tIn('an instruction', 'Touch') },
};

const MOVE = t('move');
export const CHOOSE = t('choose');
export const MENU = t('menu');

export function promptsFor(controller: Controller, chooseAction: Words, backAction?: Words): Prompt[] {
  const { move, choose, back } = CONTROL_NAMES[controller];
  if (!move) return [[choose, t('to {inBoth}', { inBoth: inBoth(chooseAction) })]];
  const prompts: Prompt[] = [
    [move, MOVE],
    [choose, chooseAction],
  ];
  return back && backAction ? [...prompts, [back, backAction]] : prompts;
}

const inBoth = (words: Words): Phrase => joinWords([words], '');

export const promptLine = (prompts: readonly Prompt[]): Phrase =>
  joinWords(
    prompts.map((prompt) => joinWords(prompt, ' ')),
    ' · ',
  );

const CAP_MARGIN = 3;
const GAP = 9;

/** Each control on a key cap, followed by what it does. It needs a black ground. */
export function drawPrompts(pen: Pen, prompts: readonly Prompt[], area: Rect): void {
  const { paints, surface } = pen;
  const widthOf = (words: Words): number => NARROW.measure(pen.read(words));
  const total = prompts.flat().reduce((sum, words) => sum + widthOf(words), prompts.length * (3 * CAP_MARGIN + GAP));
  let x = area.x + ((area.width - total + GAP) >> 1);
  for (const [control, action] of prompts) {
    const cap = rect(x, area.y, widthOf(control) + 2 * CAP_MARGIN - 1, area.height);
    surface.fill(rect(cap.x + 1, cap.y, cap.width - 2, cap.height), paints.cyan);
    surface.fill(rect(cap.x, cap.y + 1, cap.width, cap.height - 2), paints.cyan);
    pen.text(control, cap, { ink: paints.black, align: 'centre' });
    x += cap.width + CAP_MARGIN + 1;
    pen.text(action, rect(x, area.y, widthOf(action), area.height), { ink: paints.white });
    x += widthOf(action) + GAP;
  }
}
