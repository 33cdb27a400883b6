import type { Palette } from '../../../emu/video/palette.ts';
import type { Rect } from '../../../emu/video/geometry.ts';
import type { Scenery } from '../../collection/scenery.ts';
import { Canvas } from '../../ui/art/brush.ts';
import { PAINTS, shadedPalette } from '../../ui/paints.ts';
import type { Pen } from '../../ui/pen.ts';
import { ROLES, type Roles } from '../../ui/roles.ts';
import type { Stage } from '../../ui/stage.ts';

interface Prepared {
  readonly palette: Palette;
  readonly roles: Roles;
  /** By the width of the screen. */
  readonly grounds: Partial<Record<number, Canvas>>;
}

const kept = new WeakMap<Scenery, Partial<Record<string, Prepared>>>();

/** The palette and the roles of a table or a finale, on the stage's machine. */
export function prepared(scenery: Scenery, { machine }: Stage): Prepared {
  const { id } = machine.model;
  const byMachine = kept.get(scenery) ?? {};
  kept.set(scenery, byMachine);
  return (byMachine[id] ??= {
    palette: shadedPalette(PAINTS[id], scenery.shades),
    roles: { ...ROLES[id], ...scenery.roles?.(PAINTS[id]) },
    grounds: {},
  });
}

export function drawGround({ surface, paints }: Pen, scenery: Scenery, stage: Stage, bounds: Rect): void {
  const { grounds, roles } = prepared(scenery, stage);
  let ground = grounds[surface.width];
  if (!ground) {
    ground = new Canvas(paints, surface.width, surface.height);
    ground.clear(roles.felt);
    scenery.ground(ground, bounds);
    grounds[surface.width] = ground;
  }
  surface.pixels.set(ground.pixels);
}
