import { inset, rect, type Rect } from '../../emu/video/geometry.ts';
import { t } from '../text/phrase.ts';
import { themeOf } from './theme.ts';
import { NARROW } from './pen.ts';
import type { Command, Target } from './scene.ts';

export const BUTTON_HEIGHT = 14;
export const BUTTON_GAP = 5;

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
    button(command, rect(left + index * pitch, area.y, width, BUTTON_HEIGHT), {
      ...style,
      isDefault: style.isDefault && index === 0,
    }),
  );
}
