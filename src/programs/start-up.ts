import { centredIn, rect, shifted } from '../../emu/video/geometry.ts';
import { plural, t } from '../text/phrase.ts';
import type { Motion } from '../ui/motion.ts';
import { LINE, type Pen } from '../ui/pen.ts';
import type { Scene, Target } from '../ui/scene.ts';
import type { Stage } from '../ui/stage.ts';
import { productLogo } from './logo.ts';

const SECONDS = 1.6;
const MEMORY_TEST_SECONDS = 0.8;

/** The boot screen. Any input skips it. */
class StartUp implements Scene {
  readonly id = 'start-up';
  readonly title = t('Starting up');
  private motion?: Motion;

  constructor(
    private readonly stage: Stage,
    /** What is typed at the DOS prompt. */
    private readonly program: string,
    readonly anyInput: () => void,
  ) {}

  begin(): void {
    this.stage.show(this);
    this.stage.sound('boot');
    this.stage.machine.mouse.shape = 'busy';
    this.motion = this.stage.motions.start(SECONDS, this.anyInput);
  }

  targets(): Target[] {
    return [];
  }

  closed(): void {
    this.stage.machine.mouse.shape = 'arrow';
  }

  draw(pen: Pen): void {
    const time = Math.min(SECONDS, this.motion?.elapsed ?? 0);
    const tested = Math.min(1, time / MEMORY_TEST_SECONDS);
    if (pen.model.system === 'gem') drawGem(pen, tested);
    else drawDos(pen, tested, this.program.slice(0, Math.max(0, Math.floor((time - MEMORY_TEST_SECONDS) * 20))));
  }
}

function drawGem(pen: Pen, tested: number): void {
  const { surface, paints, bounds } = pen;
  surface.clear(paints.white);
  pen.centred(productLogo(paints), shifted(bounds, 0, -30));
  const gauge = centredIn(shifted(bounds, 0, 24), { width: 164, height: 10 });
  surface.outline(gauge, paints.black);
  const colours = [
    paints.red,
    paints.ochre,
    paints.yellow,
    paints.lime,
    paints.cyan,
    paints.azure,
    paints.blue,
    paints.purple,
  ];
  for (let block = 0; block < Math.floor(tested * 32); block++) {
    surface.fill(rect(gauge.x + 2 + block * 5, gauge.y + 2, 4, 6), colours[block >> 2]);
  }
  const kilobytes = Math.floor(tested * 32) * 32;
  const memory = t('Memory test: {kilobytes} KB', { kilobytes });
  pen.paragraph(memory, rect(bounds.x, gauge.y + 16, bounds.width, 2 * LINE), {
    font: pen.bold,
    ink: paints.black,
    align: 'centre',
  });
}

function drawDos(pen: Pen, tested: number, typed: string): void {
  const { surface, paints, model, bounds } = pen;
  surface.clear(paints.black);
  const logo = productLogo(paints);
  surface.blit(logo, bounds.x + Math.min(4, bounds.width - logo.width), bounds.y + 6);
  const kilobytes = Math.floor(tested * 40) * 16;
  const lines = [
    plural(model.colours, '{machine} graphics, {count} colour', '{machine} graphics, {count} colours', {
      machine: model.name,
    }),
    t('{kilobytes} KB OK', { kilobytes }),
    ...(tested < 1 ? [] : [t('Mouse driver installed'), '', `A:\\>${typed}_`]),
  ];
  const ink = paints.fourColours ? paints.white : paints.silver;
  let y = bounds.y + 66;
  for (const line of lines)
    y += pen.paragraph(line, rect(bounds.x + 8, y, bounds.width - 8, 2 * LINE), { font: pen.bold, ink }) + 2;
}

export function startUp(stage: Stage, program: string, done: () => void): void {
  if (stage.preferences().reducedMotion) done();
  else new StartUp(stage, program, done).begin();
}
