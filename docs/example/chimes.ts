import {
  compose,
  contains,
  dither,
  enlarged,
  inset,
  parseSprite,
  Random,
  rect,
  Surface,
} from 'lowrez-patience/machine';
import type { Machine, Program } from 'lowrez-patience/machine';
import { LOOKS } from './looks.ts';

const QUAVER = '...#... ...##.. ...#.#. ...#..# ...#..# ...#.#. .###... ####... .##....';
const RING_SECONDS = 0.8;

const BARS = ['C5', 'D5', 'E5', 'F5', 'G5', 'A5', 'B5', 'C6'].map((note, index) => ({
  ...rect(36 + 32 * index, 68 + 3 * index, 24, 104 - 6 * index),
  id: note,
  label: `Play ${note}`,
  key: String(index + 1),
  sound: compose({ voices: [`bell ${note} - - - -`], speaker: note }),
}));

/** Eight chimes under an evening sky. Click them, or press 1 to 8. */
export default function chimes(machine: Machine): Program {
  const { palette, sky, wood, light, bars } = LOOKS[machine.model.id];
  machine.setPalette(palette);
  const struckAt = BARS.map(() => -Infinity);
  const ageOf = (index: number): number => machine.seconds - struckAt[index];
  const title = new Surface(48, 8);
  title.text(machine.font, 'CHIMES', 0, 0, light);

  return {
    targets: () => BARS,
    isAnimating: () => BARS.some((_, index) => ageOf(index) < RING_SECONDS),

    input(event) {
      BARS.forEach((bar, index) => {
        const clicked = event.type === 'down' && contains(bar, machine.mouse);
        if (!clicked && !(event.type === 'keydown' && event.key === bar.key)) return;
        struckAt[index] = machine.seconds;
        machine.play(bar.sound);
      });
    },

    draw(screen) {
      sky.forEach((colour, band) => {
        screen.fill(rect(0, 36 * band - 8, 320, 8), dither(sky[band - 1] ?? colour, colour));
        screen.fill(rect(0, 36 * band, 320, 36), colour);
      });
      const random = new Random(7);
      for (let star = 0; star < 70; star++) screen.plot(random.below(320), random.below(110), light);
      screen.blit(enlarged(title, 3), 88, 12);
      for (let row = 0; row < 6; row++) {
        screen.line(24, 74 + row, 296, 100 + row, wood);
        screen.line(24, 160 + row, 296, 134 + row, wood);
      }

      BARS.forEach((bar, index) => {
        const age = ageOf(index);
        const ringing = age < RING_SECONDS;
        const face = { ...bar, x: bar.x + (ringing ? Math.floor(age * 20) % 2 : 0) };
        screen.fill(inset(face, -1), 0);
        screen.fill(face, bars[index]);
        screen.outline(face, ringing ? light : bars[index]);
        screen.fill(rect(face.x + 2, face.y + 2, 1, face.height - 4), light);
        for (const y of [face.y + 10, face.y + face.height - 13]) screen.fill(rect(face.x + 11, y, 3, 3), 0);
        screen.text(machine.font, bar.key, bar.x + 8, 178, light);
        if (ringing) screen.blit(parseSprite(QUAVER, { '#': light }), bar.x + 8, bar.y - 12 - Math.floor(age * 24));
      });
    },
  };
}
