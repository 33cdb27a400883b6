import { inset, rect, type Rect } from '../../emu/video/geometry.ts';
import { t } from '../text/phrase.ts';
import { themeOf } from './theme.ts';
import { NARROW } from './pen.ts';
import type { Command, Target } from './scene.ts';
import type { Stage } from './stage.ts';

export const BUTTON_HEIGHT = 14;
export const BUTTON_GAP = 5;

/** About 43 CSS pixels on a phone. */
const FINGER_HEIGHT = 22;

/** A stage that has not asked to follow the device keeps the same pixels on every one. */
export const suitsFingers = (stage: Stage): boolean => stage.isTouchScreen && stage.canTurn;

/** The height of a row that can be chosen: the usual one, or more for a finger. */
export const rowHeight = (stage: Stage, usual: number): number =>
  suitsFingers(stage) ? Math.max(usual, FINGER_HEIGHT) : usual;

export const buttonHeight = (stage: Stage): number => rowHeight(stage, BUTTON_HEIGHT);

export const OK = t('OK');
export const CANCEL = t('Cancel');
export const CLOSE = t('Close');

/** A command as a target that does not draw itself. */
export function commandTarget({ id, label, value, keys, disabled, run }: Command, area: Rect): Target {
  const named = value === undefined ? label : t('{setting}: {choice}', { setting: label, choice: value });
  const spoken = disabled ? t('{command}, unavailable', { command: named }) : named;
  return { id, label: spoken, keys, press: run, ...area };
}

interface ButtonStyle {
  readonly isDefault?: boolean;
  readonly narrow?: boolean;
  /** For a row of buttons. */
  readonly height?: number;
}

export function button(command: Command, area: Rect, { isDefault, narrow }: ButtonStyle = {}): Target {
  return {
    ...commandTarget(command, area),
    draw(pen, active) {
      const { roles } = pen;
      themeOf(pen.model).button(pen, area, { active, isDefault });
      const ink = active ? roles.activeText : roles.buttonText;
      pen.text(command.label, inset(area, 1, 0), {
        font: narrow ? NARROW : pen.fontFor(command.label, area.width - 4),
        align: 'centre',
        ink,
        hotKey: command.keys?.[0],
        hotInk: active ? ink : roles.hotKey,
      });
    },
  };
}

/** Buttons of one width, side by side and centred in the area. */
export function buttonRow(commands: readonly Command[], area: Rect, width: number, style: ButtonStyle = {}): Target[] {
  const pitch = width + BUTTON_GAP;
  const left = area.x + ((area.width - commands.length * pitch + BUTTON_GAP) >> 1);
  return commands.map((command, index) =>
    button(command, rect(left + index * pitch, area.y, width, style.height ?? BUTTON_HEIGHT), {
      ...style,
      isDefault: style.isDefault && index === 0,
    }),
  );
}
