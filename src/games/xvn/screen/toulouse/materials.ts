import { dither, type Ink } from '../../../../../emu/video/sprite.ts';
import type { Paints } from '../../../../ui/paints.ts';

/**
 * Each word gives a capital one paint, or a chequer of two. L, M, S and D are brick from light to deep shade, T and U
 * stone, C, V and X copper, R and Q tiles, G glass, N lamplight, B shutters, P and O violets, E and F leaves, Y gold,
 * A water, W marble, and K and J the bridge's bricks and their joints.
 */
const MATERIALS = {
  st: 'Ls Msr Sr Dm Tw Ul Cc Ve Xg Ro Qm Gm Ny Ba Pa Op Ee Fg Yy Ab Ws Ksr Jr',
  pc: 'Lq Mq Sr Dk Tw Ul Cc Vf Xd Ro Qr Gk Ny Bc Pv Op Ee Fg Yy Ab Wv Kq Jr',
  cga: 'Lr Mr Srk Dk Tw Uc Cw Vc Xck Rk Qr Gk Nw Bc Pw Or Ec Fck Yw Ak Wr Kr Jk',
};

/** The PC's light red and light magenta, which no other machine has a paint for. */
const PC_ONLY = { q: 12, v: 13 };

/** The machine's paints, and what Toulouse is built of. `changes` are more such words. */
export function withMaterials(paints: Paints, changes: readonly string[] = []): Paints {
  const legend: Record<string, Ink | undefined> = { ...PC_ONLY, ...paints.legend };
  for (const [material, first, second] of [...MATERIALS[paints.palette.machine].split(' '), ...changes])
    legend[material] = second ? dither(Number(legend[first]), Number(legend[second])) : legend[first];
  return { ...paints, legend };
}
