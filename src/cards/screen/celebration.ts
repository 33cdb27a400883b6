import { Random } from '../../../emu/random.ts';
import { centreOf } from '../../../emu/video/geometry.ts';
import { enlarged } from '../../../emu/video/sprite.ts';
import { Surface } from '../../../emu/video/surface.ts';
import { makeCard } from '../card.ts';
import { deckFor, CARD_SIZES } from './deck.ts';
import { t } from '../../text/phrase.ts';
import type { Motion } from '../../ui/motion.ts';
import type { Pen } from '../../ui/pen.ts';
import type { Scene, Target } from '../../ui/scene.ts';
import type { Stage } from '../../ui/stage.ts';
import { isUpright } from '../../ui/theme.ts';

const SECONDS = 5;
const CURTAIN_SECONDS = 0.4;
const BURSTS = 14;
const BURST_SECONDS = 1.3;
const SPARKS = 14;
const TURN = 2 * Math.PI;

/** The whole pack dances round "You win!", under fireworks of pips. Any input ends it. */
export class Celebration implements Scene {
  readonly id = 'celebration';
  readonly title = t('You win!');
  private readonly motion: Motion;

  constructor(
    private readonly stage: Stage,
    private readonly done: () => void,
  ) {
    this.motion = stage.motions.start(SECONDS, () => this.anyInput());
  }

  targets(): Target[] {
    return [];
  }

  anyInput(): void {
    this.stage.close(this);
    this.done();
  }

  closed(): void {
    this.motion.stop();
  }

  draw(pen: Pen): void {
    const time = Math.min(this.motion.elapsed, SECONDS);
    const shut = Math.min(8, Math.ceil((8 * time) / CURTAIN_SECONDS));
    const { bounds } = pen;
    for (let y = 0; y < bounds.height; y += 8)
      pen.surface.fill({ ...bounds, y: bounds.y + y, height: shut }, pen.paints.black);
    drawFireworks(pen, time);
    drawDance(pen, time);
    this.drawWord(pen, time);
  }

  private drawWord(pen: Pen, time: number): void {
    const letters = [...pen.read(this.title)];
    const { bounds } = pen;
    const largest = Math.min(isUpright(bounds) ? 2 : 3, Math.floor((bounds.width / letters.length - 1) / 7));
    const factor = Math.max(1, Math.min(largest, 1 + Math.floor(time * 4)));
    const pitch = 7 * factor + 1;
    letters.forEach((letter, index) => {
      const cell = new Surface(9, 9);
      cell.text(pen.bold, letter, 1, 1, pen.paints.red);
      cell.text(pen.bold, letter, 0, 0, pen.paints.fourColours ? pen.paints.white : pen.paints.yellow);
      const x = bounds.x + ((bounds.width - letters.length * pitch) >> 1) + index * pitch;
      const y = centreOf(bounds).y - 4 * factor + Math.round(4 * Math.sin(time * 7 - index * 0.7));
      pen.surface.blit(enlarged(cell, factor), x, y);
    });
  }
}

function drawFireworks(pen: Pen, time: number): void {
  const { surface, paints, bounds } = pen;
  const deck = deckFor(pen);
  const random = new Random(15);
  const inks = [paints.red, paints.cyan, paints.white, paints.fourColours ? paints.red : paints.yellow, paints.lime];
  for (let burst = 0; burst < BURSTS; burst++) {
    const centre = {
      x: bounds.x + 20 + random.below(bounds.width - 40),
      y: bounds.y + 15 + random.below(bounds.height - 70),
    };
    const age = (time - (burst * (SECONDS - BURST_SECONDS)) / BURSTS) / BURST_SECONDS;
    if (age < 0 || age > 1) continue;
    const ink = inks[burst % inks.length];
    const pip = deck.suit(burst % 4, ink);
    for (let spark = 0; spark < SPARKS; spark++) {
      const angle = (TURN * spark) / SPARKS + burst;
      for (let trail = 0; trail < 5; trail++) {
        const then = Math.max(0, age - trail * 0.06);
        const radius = 62 * then * (2 - then);
        const x = Math.round(centre.x + radius * Math.cos(angle));
        const y = Math.round(centre.y + radius * Math.sin(angle) + 30 * then * then);
        if (trail === 0 && age < 0.8) surface.blit(pip, x - 3, y - 3);
        else surface.plot(x, y, ink);
      }
    }
  }
}

/** The cards leave the middle one by one for a turning wreath, which flies apart at the end. */
function drawDance(pen: Pen, time: number): void {
  const { surface, bounds } = pen;
  const deck = deckFor(pen);
  const { width, height } = CARD_SIZES.medium;
  const leaving = Math.max(0, time - (SECONDS - 0.7));
  for (let index = 0; index < 52; index++) {
    const out = Math.min(1, (time - index * 0.02) / 0.6);
    if (out < 0) break;
    const angle = (TURN * index) / 52 - time * 0.9;
    const reach = out * (2 - out) * (1 + 0.08 * Math.sin(angle * 5 + time * 6)) + 3 * leaving * leaving;
    const x = Math.round(
      centreOf(bounds).x - width / 2 + (bounds.width / 2 - (isUpright(bounds) ? 14 : 28)) * reach * Math.cos(angle),
    );
    const y = Math.round(centreOf(bounds).y - height / 2 + (bounds.height / 2 - 28) * reach * Math.sin(angle));
    surface.blit(deck.face(makeCard((index % 13) + 1, [0, 1, 3, 2][Math.floor(index / 13)]), 'medium'), x, y);
  }
}
