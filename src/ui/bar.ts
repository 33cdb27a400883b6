import { rect, type Rect } from '../../emu/video/geometry.ts';
import { commandTarget } from './button.ts';
import { NARROW, type Pen } from './pen.ts';
import type { Command, Target } from './scene.ts';
import type { Stage } from './stage.ts';

const KEY_NAMES: Readonly<Record<string, string | undefined>> = {
  Escape: 'Esc',
  ArrowLeft: '←',
  ArrowRight: '→',
};

/** A command's hot key as it is printed. */
export function keyName({ keys }: Command): string {
  const key = keys?.[0] ?? '';
  if (key.startsWith('Pad')) return '';
  return KEY_NAMES[key] ?? (key.length === 1 ? key.toUpperCase() : key);
}

export function drawBar({ surface, roles }: Pen, area: Rect): void {
  surface.fill(area, roles.bar);
  const rule = area.y === 0 ? area.height - 1 : area.y;
  surface.fill(rect(area.x, rule, area.width, 1), roles.bar === roles.feltPlain ? roles.frame : roles.shadow);
}

/** The commands along GEM's menu bar or DOS's key bar. */
export function barTargets(stage: Stage, commands: readonly Command[], area: Rect = stage.barBounds): Target[] {
  const keyOf = (command: Command): string =>
    stage.theme.barShowsKeys && keyName(command) ? `${keyName(command)} ` : '';
  const textOf = (command: Command): string => keyOf(command) + stage.read(command.label);
  const fits = stage.machine.font.measure(commands.map(textOf).join(' ')) + 8 <= area.width;
  const font = fits ? stage.machine.font : NARROW;
  const used = font.measure(commands.map(textOf).join(''));
  const padding = Math.min(8, Math.floor((area.width - used) / commands.length / 2));
  let left = area.x;

  return commands.map((command) => {
    const place = rect(
      left,
      area.y === 0 ? 0 : area.y + 1,
      font.measure(textOf(command)) + 2 * padding,
      area.height - 1,
    );
    left += place.width;
    return {
      ...commandTarget(command, place),
      // Far out, so that the bar is one step up or down from anywhere on the table.
      focusPoint: { x: place.x + (place.width >> 1), y: area.y === 0 ? -2000 : 2000 },
      draw(pen, active) {
        const { roles } = pen;
        if (active) pen.surface.fill(place, roles.activePaper);
        const plain = command.disabled ? roles.faintText : roles.barText;
        const keyWidth = font.measure(keyOf(command));
        const line = rect(place.x + padding, place.y, place.width - padding, place.height);
        pen.text(keyOf(command), line, {
          font,
          ink: active ? roles.activeText : command.disabled ? plain : roles.barKey,
        });
        const rest = rect(line.x + keyWidth, line.y, line.width - keyWidth, line.height);
        pen.text(command.label, rest, { font, ink: active ? roles.activeText : plain });
      },
    };
  });
}
