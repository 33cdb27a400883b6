import { rect, type Rect } from '../../../emu/video/geometry.ts';
import type { Words } from '../../text/phrase.ts';
import { LINE, NARROW, type Icon } from '../../ui/pen.ts';
import type { Command, Target } from '../../ui/scene.ts';

export const ICON_SIZE = { width: 56, height: 38 };

interface IconOptions {
  /** What a screen reader calls it, if not its label. */
  readonly spoken?: Words;
  /** A few words under the name. */
  readonly caption?: Words;
  /** How wide the name may be. A longer one takes the caption's line too. */
  readonly room?: number;
}

/** A picture with its name on a tag. */
export function desktopIcon(command: Command, picture: Icon, area: Rect, options: IconOptions = {}): Target {
  const { id, label, keys, run } = command;
  const { spoken = label, caption, room = area.width } = options;
  const across = (width: number, top: number, height: number): Rect =>
    rect(area.x + ((area.width - width) >> 1), area.y + top, width, height);
  return {
    ...area,
    id,
    label: spoken,
    keys,
    press: run,
    draw(pen, active) {
      const { roles } = pen;
      pen.icon(picture, { ...area, height: 26 });
      const width = NARROW.measure(pen.read(label)) + 5;
      const fits = width <= room;
      const tag = fits ? across(width, 27, 11) : across(room, 27, 11 + LINE);
      const style = { ink: active ? roles.activeText : roles.text, align: 'centre', shorten: true } as const;
      pen.surface.fill(tag, active ? roles.activePaper : roles.paper);
      if (active) pen.surface.outline(tag, roles.activeText);
      if (!fits) return void pen.paragraph(label, across(room - 4, 28, 2 * LINE), style);
      pen.text(label, tag, style);
      if (caption) pen.text(caption, across(room, 39, LINE), { ...style, ink: roles.plateText });
    },
  };
}
