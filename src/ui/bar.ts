import { clamp, rect, type Rect } from '../../emu/video/geometry.ts';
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

const isAtTop = (area: Rect, bounds: Rect): boolean => area.y === bounds.y;

export function drawBar({ surface, roles, bounds }: Pen, area: Rect): void {
  surface.fill(area, roles.bar);
  const rule = isAtTop(area, bounds) ? area.y + area.height - 1 : area.y;
  surface.fill(rect(area.x, rule, area.width, 1), roles.bar === roles.feltPlain ? roles.frame : roles.shadow);
}

/** The commands along GEM's menu bar or DOS's key bar. A crowded bar takes the narrow font, and then drops the keys. */
export function barTargets(stage: Stage, commands: readonly Command[], area: Rect = stage.barBounds): Target[] {
  const atTop = isAtTop(area, stage.bounds);
  const withKeys = commands.map((command) => `${keyName(command)} ${stage.read(command.label)}`.trimStart());
  const showsKeys =
    stage.theme.barShowsKeys &&
    !stage.isTouchScreen &&
    NARROW.measure(withKeys.join('')) + 2 * commands.length <= area.width;
  const keyOf = (command: Command): string => (showsKeys && keyName(command) ? `${keyName(command)} ` : '');
  const textOf = (command: Command): string => keyOf(command) + stage.read(command.label);
  const fits = stage.machine.font.measure(commands.map(textOf).join(' ')) + 8 <= area.width;
  const font = fits ? stage.machine.font : NARROW;
  const used = font.measure(commands.map(textOf).join(''));
  const padding = clamp(Math.floor((area.width - used) / commands.length / 2), 1, 8);
  const squeeze = Math.min(1, (area.width - 2 * padding * commands.length) / used);
  let left = area.x;

  return commands.map((command) => {
    const place = rect(
      left,
      atTop ? area.y : area.y + 1,
      Math.floor(font.measure(textOf(command)) * squeeze) + 2 * padding,
      area.height - 1,
    );
    left += place.width;
    return {
      ...commandTarget(command, place),
      // Far out, so that the bar is one step up or down from anywhere on the table.
      focusPoint: { x: place.x + (place.width >> 1), y: atTop ? -2000 : 2000 },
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
        pen.text(command.label, rest, { font, ink: active ? roles.activeText : plain, shorten: squeeze < 1 });
      },
    };
  });
}
