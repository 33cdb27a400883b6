import { rect, WIDTH } from '../../emu/video/geometry.ts';
import type { About, Title } from '../collection/game.ts';
import { t, type Words } from '../text/phrase.ts';
import { PAINTS } from '../ui/paints.ts';
import { LINE, type Pen } from '../ui/pen.ts';
import type { Scene } from '../ui/scene.ts';
import type { Stage } from '../ui/stage.ts';

/** A program's picture, its credits and one line of invitation. */
export function drawTitle(pen: Pen, title: Title, invitation: Words): void {
  const { paints } = pen;
  pen.surface.blit(title.picture(paints), 0, 0);
  title.credits?.forEach((line, index) =>
    pen.text(line, rect(0, 166 + index * LINE, WIDTH, LINE), {
      ink: index === 0 ? paints.white : paints.cyan,
      align: 'centre',
    }),
  );
  const ink = paints.fourColours ? paints.red : paints.yellow;
  pen.text(invitation, rect(0, 188, WIDTH, LINE), { font: pen.fontFor(invitation, WIDTH), ink, align: 'centre' });
}

export function showTitle(stage: Stage, { id, name }: About, title: Title, done: () => void): void {
  const invitation = t('Click or press a key');
  const scene: Scene = {
    id: `${id}-title`,
    title: name,
    targets: () => [],
    draw: (pen) => drawTitle(pen, title, invitation),
    describe: () => title.credits ?? [],
    anyInput: done,
    closed: () => stage.machine.sound?.stop(),
  };
  // Composed now, so that the fade does not stall on it.
  title.picture(PAINTS[stage.machine.model.id]);
  stage.show(scene, { fade: true });
  if (title.tune) stage.machine.play(title.tune());
}
