/** Prompts that name the controls in use. */
import { centredIn, rect, type Rect } from '../../../emu/video/geometry.ts';
import { joinWords, t, tIn, type Phrase, type Words } from '../../text/phrase.ts';
import { NARROW, type Pen } from '../../ui/pen.ts';
import type { Controller } from '../panel.ts';

export interface Prompt {
  readonly text: Phrase;
  /** The part of the text to draw on a key cap. */
  readonly control: Words;
}

const BUTTONS = { choose: t('Button 1'), back: t('Button 2') };

export const CONTROL_NAMES: Readonly<Record<Exclude<Controller, 'touch'>, Record<'move' | 'choose' | 'back', Words>>> =
  {
    stick: { move: t('Stick'), ...BUTTONS },
    keyboard: { move: '← ↑ → ↓', choose: t('Enter'), back: t('Esc') },
    gamepad: { move: t('Pad'), choose: 'A', back: 'B' },
    trackball: { move: t('Ball'), ...BUTTONS },
  };

const TEXTS = {
  move: (control: Words): Phrase => t('{control} move', { control }),
  choose: (control: Words): Phrase => t('{control} choose', { control }),
  play: (control: Words): Phrase => t('{control} play', { control }),
  menu: (control: Words): Phrase => t('{control} menu', { control }),
  back: (control: Words): Phrase => t('{control} back', { control }),
  erase: (control: Words): Phrase => t('{control} rub out', { control }),
};
const TOUCH_TEXTS = { choose: t('Touch to choose'), play: t('Touch to play') };

/** `first` and `second` are what the two buttons do. */
export function promptsFor(
  controller: Controller,
  first: 'choose' | 'play',
  second?: 'menu' | 'back' | 'erase',
): Prompt[] {
  if (controller === 'touch') return [{ text: TOUCH_TEXTS[first], control: tIn('an instruction', 'Touch') }];
  const { move, choose, back } = CONTROL_NAMES[controller];
  const prompt = (action: keyof typeof TEXTS, control: Words): Prompt => ({ text: TEXTS[action](control), control });
  return [prompt('move', move), prompt(first, choose), ...(second ? [prompt(second, back)] : [])];
}

/** For the second action of a game's target, which the game names. */
export function secondActionPrompt(controller: Exclude<Controller, 'touch'>, action: Words): Prompt {
  const control = CONTROL_NAMES[controller].back;
  return { text: t('{control} {action}', { control, action }), control };
}

export const MENU_BY_START: Prompt = { text: TEXTS.menu(t('Start')), control: t('Start') };

export const promptLine = (prompts: readonly Prompt[]): Phrase =>
  joinWords(
    prompts.map(({ text }) => text),
    ' · ',
  );

const CAP_MARGIN = 3;
const GAP = 9;
const ROW = 11;

/** The words before the control's name, the name, and the words after it. A language may put the name anywhere. */
function split(pen: Pen, { text, control }: Prompt): string[] {
  const [padded, name] = [` ${pen.read(text)} `, pen.read(control)];
  const at = padded.indexOf(` ${name} `);
  return at < 0 ? ['', '', padded.trim()] : [padded.slice(1, at + 1), name, padded.slice(at + name.length + 1).trim()];
}

/**
 * Draws the prompts in a row, each with its control on a key cap. It needs a black ground.
 * If they are too wide, the first takes a row of its own or, where there is room for only one, is left out.
 */
export function drawPrompts(pen: Pen, prompts: readonly Prompt[], area: Rect): void {
  const { paints, surface } = pen;
  const parts = prompts.map((prompt) => split(pen, prompt));
  const total = parts.flat().reduce((sum, part) => sum + NARROW.measure(part), parts.length * (3 * CAP_MARGIN + GAP));
  if (total - GAP > area.width && prompts.length > 1) {
    const hasTwoRows = area.height > 2 * ROW;
    if (hasTwoRows) drawPrompts(pen, prompts.slice(0, 1), { ...area, height: ROW });
    return drawPrompts(pen, prompts.slice(1), hasTwoRows ? { ...area, y: area.y + ROW + 1, height: ROW } : area);
  }
  const row = centredIn(area, { width: area.width, height: Math.min(ROW, area.height) });
  let x = area.x + ((area.width - total + GAP) >> 1);
  const write = (words: string): void => {
    pen.text(words, rect(x, row.y, NARROW.measure(words), row.height), { ink: paints.white });
    x += NARROW.measure(words);
  };
  for (const [before, name, after] of parts) {
    write(before);
    const cap = rect(x, row.y, NARROW.measure(name) + 2 * CAP_MARGIN - 1, row.height);
    surface.fill(rect(cap.x + 1, cap.y, cap.width - 2, cap.height), paints.cyan);
    surface.fill(rect(cap.x, cap.y + 1, cap.width, cap.height - 2), paints.cyan);
    pen.text(name, cap, { ink: paints.black, align: 'centre' });
    x += cap.width + CAP_MARGIN + 1;
    write(after);
    x += GAP;
  }
}
