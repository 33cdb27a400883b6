import { inset, rect, type Rect, type Size } from '../../../emu/video/geometry.ts';
import { t, type Words } from '../../text/phrase.ts';
import { Menu, type MenuOptions } from '../../ui/menu.ts';
import { LINE, NARROW, type Pen } from '../../ui/pen.ts';
import type { Stage } from '../../ui/stage.ts';
import { isUpright } from '../../ui/theme.ts';

/** What each row of a menu does, by the row's id. */
export type Explanations = Readonly<Record<string, Words | undefined>>;

/** A picture that goes with the explanation: beside it or, on an upright screen, under it. */
export interface Sample extends Size {
  draw(pen: Pen, area: Rect): void;
}

const TEXT_WIDTH = 170;
const MARGIN = 3;

function footerFor(stage: Stage, lines: Explanations, sample?: Sample): MenuOptions['footer'] {
  const all = Object.values(lines).flatMap((line) => line ?? []);
  if (all.length === 0) return undefined;
  const prompt = stage.isTouchScreen ? t('Tap an option to change it.') : t('Choose an option to change it.');
  const isStacked = (): boolean => isUpright(stage.bounds);
  const beside = (): number => (isStacked() ? 0 : (sample?.width ?? 0));
  // As tall as the longest, so that no row moves when the line changes.
  const textHeight = (): number =>
    LINE * Math.max(...[prompt, ...all].map((line) => NARROW.wrap(stage.read(line), TEXT_WIDTH).length));
  return {
    get width() {
      return TEXT_WIDTH + 2 * MARGIN + beside();
    },
    get height() {
      const forSample = sample?.height ?? 0;
      return 2 * MARGIN + (isStacked() ? textHeight() + forSample : Math.max(textHeight(), forSample));
    },
    draw(pen, area) {
      const inside = inset(area, MARGIN);
      // A finger points at nothing once it has lifted, so the row that it last tapped stays explained.
      const line = lines[stage.activeId ?? stage.focusedId ?? ''] ?? prompt;
      pen.surface.fill(rect(area.x, area.y + 1, area.width, 1), pen.roles.frame);
      pen.paragraph(line, { ...inside, y: inside.y + 1, width: inside.width - beside() }, { ink: pen.roles.text });
      if (!sample) return;
      const { width, height } = sample;
      const x = inside.x + (isStacked() ? (inside.width - width) >> 1 : inside.width - width);
      sample.draw(pen, rect(x, area.y + area.height - height - 1, width, height));
    },
  };
}

/** A menu of settings, with a line under it on the one that is pointed at, focused or tapped. */
export class ExplainedMenu extends Menu {
  readonly describe: () => Words[];

  constructor(stage: Stage, options: MenuOptions, lines: Explanations, sample?: Sample) {
    super(stage, { ...options, footer: footerFor(stage, lines, sample) });
    this.describe = () =>
      options.commands().flatMap(({ id, label }) => {
        const text = lines[id];
        return text ? [t('{heading}: {text}', { heading: label, text })] : [];
      });
  }
}
