import type { Font } from '../../emu/video/font.ts';
import type { Ink, Sprite } from '../../emu/video/sprite.ts';
import { Surface } from '../../emu/video/surface.ts';

const edges = new Map<string, { font: Font; ink: Ink; sprite: Sprite }>();

/** A text's letters, a pixel fatter on every side. */
export function edgeOf(font: Font, text: string, ink: Ink): Sprite {
  const known = edges.get(text);
  if (known?.font === font && known.ink === ink) return known.sprite;
  const sprite = new Surface(font.measure(text) + 2, font.height + 2);
  for (let step = 0; step < 9; step++) sprite.text(font, text, step % 3, Math.floor(step / 3), ink);
  edges.set(text, { font, ink, sprite });
  return sprite;
}
