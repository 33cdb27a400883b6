import { rect, WIDTH } from '../../emu/video/geometry.ts';
import { PAINTS } from '../cards/paints.ts';
import { say, type Words } from '../text/phrase.ts';
import { LINE, type Pen } from '../ui/pen.ts';
import type { Scene } from '../ui/scene.ts';
import type { Stage } from '../ui/stage.ts';
import { variationsTitle } from './pictures/variations-title.ts';
import { xvnTitle } from './pictures/xvn-title.ts';
import type { ProgramName } from './routes.ts';

const TITLES = {
  variations: {
    name: 'Variations',
    picture: variationsTitle,
    tune: 'variationsTitle',
    credit: say('After Variations 2.0 by Michael D. Smith, 1991', "D'après Variations 2.0 de Michael D. Smith, 1991"),
  },
  xvn: {
    name: 'Quinzaine',
    picture: xvnTitle,
    tune: 'xvnTitle',
    credit: say('After XVN by Jean-Etienne Doucet, 1995', "D'après XVN de Jean-Etienne Doucet, 1995"),
  },
} as const;

const INDEPENDENT = say('An independent re-creation', 'Une recréation indépendante');

/** A program's picture, its credits and one line of invitation. */
export function drawTitle(pen: Pen, program: ProgramName, invitation: Words): void {
  const { paints } = pen;
  const { picture, credit } = TITLES[program];
  pen.surface.blit(picture(paints), 0, 0);
  pen.text(credit, rect(0, 166, WIDTH, LINE), { ink: paints.white, align: 'centre' });
  pen.text(INDEPENDENT, rect(0, 176, WIDTH, LINE), { ink: paints.cyan, align: 'centre' });
  const ink = paints.fourColours ? paints.red : paints.yellow;
  pen.text(invitation, rect(0, 188, WIDTH, LINE), { font: pen.fontFor(invitation, WIDTH), ink, align: 'centre' });
}

export function showTitle(stage: Stage, program: ProgramName, done: () => void): void {
  const { name, picture, tune, credit } = TITLES[program];
  const invitation = say('Click or press a key', 'Cliquez ou appuyez sur une touche');
  const scene: Scene = {
    id: `${program}-title`,
    title: name,
    targets: () => [],
    draw: (pen) => drawTitle(pen, program, invitation),
    describe: () => [credit, INDEPENDENT],
    anyInput: done,
    closed: () => stage.machine.sound?.stop(),
  };
  // Composed now, so that the fade does not stall on it.
  picture(PAINTS[stage.machine.model.id]);
  stage.show(scene, { fade: true });
  stage.sound(tune);
}
