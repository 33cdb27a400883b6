/** A king's mask in gold and lapis. */
import { rect } from '../../../../emu/video/geometry.ts';
import { blend, cached, Canvas, outlined } from '../../../ui/art/brush.ts';
import { forMachine } from '../../../ui/paints.ts';

export const MASK = { width: 91, height: 106 };
const MIDDLE = 45;

/** The right half of the face, from the brow to the chin. The left is its mirror. */
const FEATURES = `
  .....======......
  ...==========....
  ..===......=====.
  ..o...........==.
  ..o..kkkkk.......
  ..o.kwkkwwkk.....
  ..okwwkkkwwkkkkk.
  ..o.kwkkwwkk.....
  ..o..kkkkk.......
  ..o...ooo........
  ..o..............
  ..o..............
  ..o..............
  ...o.............
  ...oo............
  .k.ko............
  ooo..............
  .................
  .................
  .ooo.............
  oooooo...........
  kkkkkkk..........
  ..ooo............
  oooo.............`
  .trim()
  .split(/\s+/);
const COBRA = '..kkk.. .k###k. kr#k#rk kc###ck kc#r#ck .k#r#k. .k###k. ..k#k.. ..k#k.. ..k#k.. ...k...';

const headdressHalf = (y: number): number =>
  y < 24 ? 29 * Math.sqrt(1 - ((24 - y) / 22) ** 2) : y < 62 ? 29 + (y - 24) * 0.38 : 43.5 - (y - 62) ** 2 / 4;
const faceHalf = (y: number): number => (y < 44 ? 18 : 18 * Math.sqrt(1 - ((y - 44) / 21) ** 2));

export const mask = cached((paints) => {
  const [gold, lapis, beads, shadow, brow] = forMachine(
    paints,
    ['wyyyood', 'abbbf', 'ycyrybycyr', 'o', 'b'],
    ['wyyyyoo', 'abbbk', 'ycynybyfyn', 'o', 'b'],
    ['wwwwwcc', 'kkkkk', 'wcwrwkwcwr', 'r', 'k'],
  );
  const canvas = new Canvas(paints, MASK.width, MASK.height);
  canvas.shade(rect(1, 2, MASK.width - 2, MASK.height - 3), (x, y) => {
    const across = Math.abs(x - MIDDLE);
    const shine = 0.36 + (x - MIDDLE) / 130;
    const stripe = (place: number, shade = 0): string =>
      blend(Math.floor(place) % 2 ? lapis : gold, shine + shade, x, y);
    if (y > 61 && y < 87 && across <= 3.5 + (y - 61) / 14)
      return across > 2.5 + (y - 61) / 14 || y === 86 ? 'k' : (y + across) % 4 ? lapis[2] : gold[2];
    if (y > 23 && across < faceHalf(y)) {
      const feature = FEATURES[y - 29]?.[across] ?? '.';
      const letter = { '=': brow, o: shadow }[feature] ?? feature;
      return letter === '.'
        ? blend(gold, shine - 0.04 + Math.hypot(across / 18, (y - 38) / 26) ** 4 * 0.42, x, y)
        : letter;
    }
    if (y > 18 && across < faceHalf(y - 1) + 1) return y > 19 && y < 23 && across < 18 ? blend(gold, shine, x, y) : 'k';
    const ear = Math.hypot((across - 21) / 3.5, (y - 39) / 7);
    if (ear < 1.25) return ear > 1 ? 'k' : ear < 0.5 ? shadow : gold[2];
    const [inner, outer] = [11 + (y - 60) / 14, 29 - (y - 60) / 8];
    if (y > 58 && y < 98 && across > inner && across < outer)
      return across < inner + 1 || (y > 66 && across > outer - 1) || y === 97 ? 'k' : stripe(y / 2);
    if (across < headdressHalf(y) && (y < 59 || across > inner)) {
      if (y < 19 && across < 6 + y * 0.7) return stripe((across / (y + 26)) * 12 + 0.5);
      return stripe((y - across * 0.2 + 20) / 3.2, y > 22 && across < 25 ? 0.35 : 0);
    }
    const ring = Math.hypot(across * 1.08, y - 56);
    if (y < 59 || ring > 48) return '.';
    if (ring < 15) return shadow;
    return ring % 3.4 < 0.9 ? 'k' : beads[Math.floor(ring / 3.4) % beads.length];
  });
  canvas.stamp(COBRA, MIDDLE - 3, 11, `#${gold[2]}`);
  return outlined(canvas, paints.black);
});
