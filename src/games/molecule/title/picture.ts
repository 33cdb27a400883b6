import { HEIGHT, rect, WIDTH, type Point, type Rect, type Sprite } from 'lowrez-patience/machine';
import { blend, cached, Canvas, raisedWord, type Paints } from 'lowrez-patience/toolkit';
import { ball, type BallKind } from '../screen/art.ts';
import { drawLaser, drawOscilloscope, drawVessel, letters } from './apparatus.ts';
import { wordDrawing } from './lettering.ts';

const MODEL: Point = { x: 163, y: 72 };

/** A place on the lid of the box, in cells from its far left corner. */
type Lid = (column: number, row: number) => Point;

/** `pitch` is the width of a cell at the front. */
const lidAt =
  (middle: number, pitch: number): Lid =>
  (column, row) => {
    const scale = 1 / (1.5 - row / 16);
    return { x: Math.round(middle + (column - 4) * pitch * scale), y: Math.round(28 + 116 * scale) };
  };

function drawBall(canvas: Canvas, kind: BallKind, { x, y }: Point, radius: number): void {
  canvas.blit(ball(canvas.paints, kind, radius), x - radius - 1, y - radius - 1);
}

/** A thick line, with one paint letter for each ring from its edge to its core. */
function drawRod(canvas: Canvas, from: Point, to: Point, rings: string): void {
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  [...rings].forEach((letter, ring) => {
    const radius = rings.length - 1 - ring;
    for (let step = 0; step <= steps; step++) {
      const [x, y] = [from.x + ((to.x - from.x) * step) / steps, from.y + ((to.y - from.y) * step) / steps];
      canvas.oval({ x: Math.round(x), y: Math.round(y) }, radius, radius, () => letter);
    }
  });
}

/** The wall is lit round `light`, and the bench runs from `bench` down to `foot`. */
function drawRoom(canvas: Canvas, light: Point, bench: number, foot: number): void {
  const { width } = canvas;
  const glow = (x: number, y: number): number =>
    Math.sqrt(((x - light.x) / 190) ** 2 + ((y - light.y) / (bench - 27)) ** 2);
  canvas.shade(rect(0, 0, width, bench), (x, y) => blend(letters(canvas, 'ppbbbkk', 'k'), glow(x, y), x, y));
  // The wall is tiled with benzene rings.
  for (let column = 0; column < 19; column++) {
    for (let y = 46 + (column % 2) * 10; y < bench + 10; y += 20) {
      const corners = [-12, -6, 6, 12, 6, -6].map((across, corner) => ({
        x: column * 18 + across,
        y: y + [0, -10, -10, 0, 10, 10][corner],
      }));
      canvas.polygon(corners, canvas.paints.fourColours ? canvas.paints.maroon : canvas.paints.black);
    }
  }
  const wood = letters(canvas, 'oooomk', 'rrkk');
  canvas.shade(rect(0, bench, width, foot - bench), (x, y) => {
    const grain = Math.sin(y * 1.9 + Math.sin(x / 23 + y) * 0.9) * 0.07;
    return y === bench
      ? 'k'
      : blend(
          wood,
          Math.sqrt(((x - width / 2) / 260) ** 2 + ((y - bench - 10) / (foot - bench - 6)) ** 2) + grain,
          x,
          y,
        );
  });
}

function drawPlank(canvas: Canvas, plank: Rect): void {
  canvas.fill({ ...plank, y: plank.y + 1 }, canvas.paints.black);
  canvas.shade(plank, (_x, y) => letters(canvas, 'yo', 'wr')[Number(y > plank.y)]);
}

function drawLeftShelf(canvas: Canvas): void {
  drawOscilloscope(canvas, rect(12, 56, 62, 33));
  drawPlank(canvas, rect(0, 90, 84, 4));
}

function drawRightShelf(canvas: Canvas): void {
  ['eeg', 'rrm', 'yyo', 'cca', 'eeg'].forEach((liquid, tube) =>
    drawVessel(canvas, {
      foot: { x: 252 + 12 * tube, y: 86 },
      height: 30,
      reach: (up) => Math.min(3, 1 + up),
      level: 12 + ((tube * 7) % 12),
      liquid: letters(canvas, liquid, tube % 2 ? 'r' : 'c'),
    }),
  );
  const planks = [rect(238, 90, 82, 4), rect(244, 66, 65, 2), rect(244, 87, 65, 2)];
  for (const plank of [...planks, rect(244, 66, 2, 23), rect(307, 66, 2, 23)]) drawPlank(canvas, plank);
}

function drawBox(canvas: Canvas, onLid: Lid): void {
  const { black, azure, cyan, white, slate, silver, red, fourColours } = canvas.paints;
  const lid = (margin: number): Point[] => [
    onLid(-margin, -margin),
    onLid(8 + margin, -margin),
    onLid(8 + margin, 8 + margin / 2),
    onLid(-margin, 8 + margin / 2),
  ];
  const [, , right, left] = lid(0.35);
  const front = rect(left.x, left.y, right.x - left.x + 1, 13);
  canvas.fillPolygon(lid(0.5), black);
  canvas.fill(rect(front.x - 1, front.y, front.width + 2, front.height + 2), black);
  canvas.fillPolygon(lid(0.35), fourColours ? white : silver);
  canvas.fillPolygon(lid(0), black);
  for (let line = 0; line <= 8; line++) {
    for (const [from, to] of [
      [onLid(line, 0), onLid(line, 8)],
      [onLid(0, line), onLid(8, line)],
    ])
      canvas.line(from.x, from.y, to.x, to.y, fourColours ? cyan : azure);
  }
  canvas.fill(front, fourColours ? black : slate);
  canvas.outline(front, fourColours ? cyan : slate);
  canvas.fill({ ...front, height: 1 }, white);
  for (let port = 0; port < 8; port++) {
    const lamp = { x: onLid(port + 0.5, 8).x, y: front.y + 6 };
    canvas.fillCircle(lamp, 4, black);
    canvas.fillCircle(lamp, 2, port === 5 ? white : red);
  }
}

function drawSpark(canvas: Canvas, { x, y }: Point, reach: number): void {
  const { white } = canvas.paints;
  canvas.oval({ x, y }, reach >> 1, reach >> 1, (across, down, far) =>
    blend(letters(canvas, 'wwy.', 'ww.'), far, across, down),
  );
  canvas.line(x - reach, y, x + reach, y, white);
  canvas.line(x, y - reach, x, y + reach, white);
}

/** A ray that three atoms turn, as the rules would. */
function drawExperiment(canvas: Canvas, onLid: Lid): void {
  const above = (column: number, row: number, up = 3): Point => {
    const { x, y } = onLid(column + 0.5, row + 0.5);
    return { x, y: y - up };
  };
  const drawAtom = (column: number, row: number, radius: number): void =>
    drawBall(canvas, 'atom', above(column, row, radius - 2), radius);
  const muzzle = { x: 72, y: above(0, 5).y };
  const turns = [muzzle, above(1, 5), above(1, 2), above(5, 2), above(5, 7.8)];
  drawAtom(0, 1, 7);
  drawAtom(6, 1, 7);
  turns.slice(1).forEach((turn, index) => drawRod(canvas, turns[index], turn, letters(canvas, 'rrw', 'krrw')));
  for (const turn of turns.slice(1)) drawSpark(canvas, turn, 6);
  drawAtom(2, 6, 8);
  drawLaser(canvas, muzzle);
  drawSpark(canvas, { ...muzzle, x: muzzle.x + 2 }, 10);
}

/** A ball-and-stick model, from the back to the front: each atom's kind, place and radius, and the atom that it is bonded to. */
const MODEL_ATOMS: readonly (readonly [BallKind, number, number, number, number])[] = [
  ['gold', -38, -16, 5, 4],
  ['gold', -8, -21, 5, 5],
  ['gold', 57, -9, 6, 3],
  ['atom', 34, 5, 11, 5],
  ['mark', -28, 5, 12, 5],
  ['mark', 3, -4, 13, 5],
  ['gold', -53, 10, 7, 4],
  ['gold', 21, -18, 6, 5],
];

function drawModel(canvas: Canvas): void {
  const placeOf = ([, x, y]: (typeof MODEL_ATOMS)[number]): Point => ({ x: MODEL.x + x, y: MODEL.y + y });
  for (const atom of MODEL_ATOMS) {
    if (MODEL_ATOMS[atom[4]] !== atom)
      drawRod(canvas, placeOf(atom), placeOf(MODEL_ATOMS[atom[4]]), letters(canvas, 'klw', 'kww'));
  }
  for (const atom of MODEL_ATOMS) drawBall(canvas, atom[0], placeOf(atom), atom[3]);
}

function drawFlasks(canvas: Canvas): void {
  canvas.oval({ x: 300, y: 141 }, 16, 3, () => 'k');
  drawVessel(canvas, {
    foot: { x: 299, y: 140 },
    height: 42,
    reach: (up) => Math.max(3, Math.round(Math.sqrt(Math.max(0, 200 - (up - 12) ** 2)))),
    level: 16,
    liquid: letters(canvas, 'caab', 'wcck'),
  });
  canvas.oval({ x: 276, y: 155 }, 22, 4, () => 'k');
  drawVessel(canvas, {
    foot: { x: 274, y: 154 },
    height: 44,
    reach: (up) => Math.max(4, Math.min(16 + up, Math.round(19 - up / 2))),
    level: 17,
    liquid: letters(canvas, 'yeeeg', 'ccck'),
  });
  for (const [x, y, radius] of [
    [273, 105, 2],
    [278, 99, 3],
  ])
    canvas.circle({ x, y }, radius, canvas.paints.lime);
}

/** The title's O: a nucleus, and electrons that pass behind it and before it. */
function drawOrbits(canvas: Canvas, nucleus: Point, radius: number): void {
  const orbit = (tilt: number, angle: number): Point => {
    const [along, aside] = [(radius + 9) * Math.cos(angle), (radius - 6) * Math.sin(angle)];
    return {
      x: Math.round(nucleus.x + along * Math.cos(tilt) - aside * Math.sin(tilt)),
      y: Math.round(nucleus.y + along * Math.sin(tilt) + aside * Math.cos(tilt)),
    };
  };
  const drawHalves = (from: number): void => {
    for (const tilt of [-0.75, 0.75]) {
      for (let step = 0; step < 80; step++) {
        const { x, y } = orbit(tilt, from + (Math.PI * step) / 80);
        canvas.plot(x, y, canvas.paints.white);
      }
    }
  };
  drawHalves(Math.PI);
  drawBall(canvas, 'atom', nucleus, radius);
  drawHalves(0);
  drawBall(canvas, 'gold', orbit(-0.75, 0.1), 3);
  drawBall(canvas, 'gold', orbit(0.75, 0.5), 3);
}

function raisedName(paints: Paints, across: number): Sprite {
  const finish = paints.fourColours
    ? { face: 'wwwwwwwwwwwwwwcckwcccccccccccc', glint: 'w', side: 'krr' }
    : { face: 'wwwwccccccaaaaaabbwyyyyyyyyyooo', glint: 'w', side: 'kpp' };
  return raisedWord(paints, wordDrawing(across), finish);
}

/** A laser experiment on a bench, late at night. */
export const laboratory = cached((paints) => {
  const canvas = new Canvas(paints, WIDTH, HEIGHT);
  const [foot, lid] = [164, lidAt(163, 20.5)];
  canvas.clear(paints.black);
  canvas.clipped(rect(0, 0, WIDTH, foot), () => {
    drawRoom(canvas, { x: MODEL.x, y: 92 }, 112, foot);
    for (const draw of [drawLeftShelf, drawRightShelf, drawBox, drawModel, drawExperiment, drawFlasks])
      draw(canvas, lid);
    canvas.blit(raisedName(paints, 1), 7, 3);
    drawOrbits(canvas, { x: 72, y: 22 }, 14);
  });
  return canvas;
});

/** The same room, with the model above the shelves and the flasks at the front of a deeper bench. */
export const uprightLaboratory = cached((paints) => {
  const canvas = new Canvas(paints, HEIGHT, WIDTH);
  const [foot, lid] = [264, lidAt(136, 14)];
  canvas.clear(paints.black);
  canvas.clipped(rect(0, 0, canvas.width, foot), () => {
    drawRoom(canvas, { x: 100, y: 130 }, 168, foot);
    canvas.moved(-64, 16, drawModel);
    canvas.moved(0, 56, drawLeftShelf);
    canvas.moved(-120, 56, drawRightShelf);
    canvas.moved(0, 60, (layer) => {
      drawBox(layer, lid);
      drawExperiment(layer, lid);
    });
    canvas.moved(-208, 104, drawFlasks);
    canvas.blit(raisedName(paints, 0.65), 2, 8);
    drawOrbits(canvas, { x: 44, y: 27 }, 10);
  });
  return canvas;
});
