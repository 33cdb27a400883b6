import { centreOf, enlarged, rect, Surface, type Point } from 'lowrez-patience/machine';
import { t, type Motion, type Pen, type Scene, type Stage } from 'lowrez-patience/toolkit';
import { ball } from './art.ts';

const SECONDS = 5;
const RING = 6;
const BEAMS = 72;
const TURN = 2 * Math.PI;

/** A ring of atoms tumbles in a burst of laser light. Any input ends it. */
export function celebrate(stage: Stage, done: () => void): void {
  const title = t('You win!');
  const anyInput = (): void => {
    stage.close(scene);
    done();
  };
  const motion: Motion = stage.motions.start(SECONDS, anyInput);
  const draw = (pen: Pen): void => {
    const { surface, paints, bold } = pen;
    const time = Math.min(motion.elapsed, SECONDS);
    surface.clear(paints.black);
    drawWaves(pen, time);
    drawBeams(pen, time);
    drawRing(pen, time);
    const text = pen.read(title);
    const word = new Surface(bold.measure(text) + 1, bold.height + 1);
    word.text(bold, text, 1, 1, paints.red);
    word.text(bold, text, 0, 0, paints.white);
    pen.centred(enlarged(word, 2), rect(0, surface.height - 30, surface.width, 24));
  };
  const scene: Scene = { id: 'celebration', title, targets: () => [], draw, anyInput, closed: () => motion.stop() };
  stage.open(scene);
}

const middleOf = ({ surface }: Pen): Point => centreOf(rect(0, 0, surface.width, surface.height - 28));

function drawWaves(pen: Pen, time: number): void {
  const { blue, black } = pen.paints;
  for (let wave = 9; wave >= 0; wave--) {
    pen.surface.fillCircle(middleOf(pen), Math.max(0, 24 * (wave - 1) + ((time * 40) % 48)), wave % 2 ? black : blue);
  }
}

function drawBeams(pen: Pen, time: number): void {
  const { x, y } = middleOf(pen);
  const { red, cyan, lime } = pen.paints;
  for (let beam = 0; beam < BEAMS; beam++) {
    const [across, down] = [Math.cos((TURN * beam) / BEAMS), Math.sin((TURN * beam) / BEAMS)];
    const near = 200 * ((time * 0.7 + beam * 0.382) % 1);
    const at = (reach: number): [number, number] => [x + Math.round(reach * across), y + Math.round(reach * down)];
    pen.surface.line(...at(near), ...at(near * 1.4), [red, cyan, lime][beam % 3]);
  }
}

/** Benzene: a ring of six, each with a small atom outside it. */
function drawRing(pen: Pen, time: number): void {
  const { surface, paints } = pen;
  const { x, y } = middleOf(pen);
  const size = Math.min(1, time * 2);
  const atoms = Array.from({ length: 2 * RING }, (_, index) => {
    const reach = size * (index < RING ? 46 : 80);
    const angle = (TURN * index) / RING + time * 1.3;
    const depth = reach * Math.sin(angle) * Math.sin(time * 1.1);
    const down = reach * Math.sin(angle) * Math.cos(time * 1.1);
    return { index, depth, x: x + Math.round(reach * Math.cos(angle)), y: y + Math.round(down) };
  });
  for (const atom of atoms) {
    const other = atoms[(atom.index + Number(atom.index < RING)) % RING];
    for (const [right, down] of [
      [0, 0],
      [1, 0],
      [0, 1],
    ])
      surface.line(atom.x + right, atom.y + down, other.x + right, other.y + down, paints.white);
  }
  for (const atom of atoms.sort((first, second) => first.depth - second.depth)) {
    const isInner = atom.index < RING;
    const radius = Math.round((isInner ? 13 : 8) * (1 + atom.depth / 220));
    pen.centred(ball(paints, isInner ? 'atom' : 'mark', radius), rect(atom.x, atom.y, 1, 1));
  }
}
