import { inset, rect, type Rect } from '../../../../emu/video/geometry.ts';
import type { Words } from '../../../text/phrase.ts';
import { LINE, NARROW, type Pen } from '../../../ui/pen.ts';
import type { Target } from '../../../ui/scene.ts';
import type { Stage } from '../../../ui/stage.ts';
import type { ReadMe } from '../read-me.ts';
import type { Scroller } from '../scroller.ts';
import type { Content } from './content.ts';

/** A READ.ME, wrapped to its window. */
export class TextView implements Content {
  readonly leastWidth = 130;

  constructor(
    private readonly stage: Stage,
    readonly title: string,
    private readonly text: ReadMe,
  ) {}

  layOut(area: Rect, rows: Scroller): { targets: Target[]; draw(pen: Pen): void } {
    const { stage, text } = this;
    const page = inset(area, 4, 2);
    const linesOf = (words: Words, font = NARROW): { line: string; font: typeof NARROW }[] =>
      font.wrap(stage.read(words), page.width).map((line) => ({ line, font }));
    const lines = [
      ...linesOf(text.heading, stage.machine.font),
      ...text.paragraphs.flatMap((paragraph) => [...linesOf(''), ...linesOf(paragraph)]),
    ];
    rows.fit(lines.length, Math.floor(page.height / LINE));
    const whole: Target = {
      ...area,
      id: 'text',
      label: text.heading,
      press: () => rows.page(1),
      drag: () => rows.drag(-LINE),
      draw: (pen, active) =>
        active && stage.device !== 'mouse' && stage.device !== 'touch' && pen.surface.outline(area, pen.roles.text),
    };
    const draw = (pen: Pen): void =>
      lines.slice(rows.first, rows.first + rows.shown).forEach(({ line, font }, index) => {
        pen.text(line, rect(page.x, page.y + index * LINE, page.width, LINE), { font, ink: pen.roles.text });
      });
    return { targets: [whole], draw };
  }

  describe(): Words[] {
    return [this.text.heading, ...this.text.paragraphs];
  }
}
