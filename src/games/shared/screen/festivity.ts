/** What the finales of Variations share. */
import { clamp, rect, type Rect } from '../../../../emu/video/geometry.ts';
import { t } from '../../../text/phrase.ts';
import { noise } from '../../../ui/art/brush.ts';
import { headline } from '../../../ui/art/headline.ts';
import { forMachine } from '../../../ui/paints.ts';
import type { Pen } from '../../../ui/pen.ts';

export const TURN = 2 * Math.PI;
const BURST_SECONDS = 1.8;
const BURST_GAP_SECONDS = 0.42;

/** From 0 at `start` to 1 when `seconds` have passed, slowing as it ends. */
export function eased(time: number, start: number, seconds: number): number {
  const way = clamp((time - start) / seconds, 0, 1);
  return way * (2 - way);
}

/** "You win!" comes down from above the screen, `time` seconds after it set off, to be centred on a line. */
export function drawVictory(pen: Pen, time: number, middle: number): void {
  const { bounds, paints } = pen;
  const [face, side] = forMachine(paints, ['wwwwyyysoo', 'orm'], ['wwwwyyyynn', 'rrk'], ['wwwwwccc', 'krr']);
  const word = headline(pen, t('You win!'), Math.min(250, bounds.width - 4), { face, glint: 'w', side });
  pen.centred(word, { ...bounds, y: Math.round((middle + 30) * eased(time, 0, 0.8)) - 30, height: 0 });
}

/** Rockets that burst one after another in an area, from `time` 0 on. */
export function drawFireworks({ surface, paints }: Pen, time: number, area: Rect): void {
  const ramps = forMachine(paints, ['oyw', 'mrs', 'acw', 'gew'], ['oyw', 'rnw', 'fcw', 'pvw', 'gew'], ['rrw', 'ccw']);
  for (let burst = 0; burst * BURST_GAP_SECONDS < time; burst++) {
    const age = (time - burst * BURST_GAP_SECONDS) / BURST_SECONDS;
    if (age < 0.04 || age > 1) continue;
    const x = area.x + ((burst * 0.382 + 0.1) % 1) * area.width;
    const y = area.y + noise(burst, 3) * area.height;
    const ramp = ramps[burst % ramps.length];
    for (let spark = 0; spark < 36; spark++) {
      const angle = (TURN * spark) / 36 + burst;
      const speed = spark % 2 ? 36 : 22;
      for (let trail = 11; trail >= 0; trail--) {
        const then = age - trail * 0.03;
        if (then < 0 || noise(spark, trail) < 4 * age - 3) continue;
        const radius = speed * (1 - (1 - then) ** 3);
        const ink = paints.legend[ramp[trail > 7 ? 0 : trail > 1 ? 1 : 2]]!;
        const size = trail < 4 && age < 0.8 ? 2 : 1;
        surface.fill(
          rect(x + radius * Math.cos(angle), y + radius * Math.sin(angle) + 12 * then * then, size, size),
          ink,
        );
      }
    }
  }
}
