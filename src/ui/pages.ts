import { rect, type Size } from '../../emu/video/geometry.ts';
import { t, type Words } from '../text/phrase.ts';
import { LINE, NARROW, type Pen } from './pen.ts';
import type { Command } from './scene.ts';
import type { Stage } from './stage.ts';
import { widestBox } from './theme.ts';
import { Window, windowTrim } from './window.ts';

/** A paragraph with its heading in the margin. */
export type Topic = readonly [heading: Words, text: Words];

const GAP = 3;
const WIDEST_PAGE = 292;

interface Line {
  readonly heading?: Words;
  readonly text: string;
  /** From the top of its page. */
  readonly y: number;
}

interface Paging {
  readonly margin: number;
  readonly pages: readonly Line[][];
}

/** A topic stays on one page if it can. Headings too wide for a margin go above their paragraphs. */
function paginate(stage: Stage, topics: readonly Topic[], { width, height }: Size): Paging {
  const widest = Math.max(0, ...topics.map(([heading]) => NARROW.measure(stage.read(heading)))) + 6;
  const isStacked = widest > width / 3;
  const margin = isStacked ? 6 : widest;
  const pages: Line[][] = [[]];
  let y = 0;
  for (const [heading, text] of topics) {
    const lines = [...(isStacked ? [''] : []), ...NARROW.wrap(stage.read(text), width - margin)];
    lines.forEach((line, index) => {
      if (y > 0 && y + (index === 0 ? lines.length : 1) * LINE > height) {
        pages.push([]);
        y = 0;
      }
      pages[pages.length - 1].push({ heading: index === 0 ? heading : undefined, text: line, y });
      y += LINE;
    });
    y += GAP;
  }
  return { margin, pages };
}

/** Topics to read, on as many pages as they need. */
export class Pages extends Window {
  private readonly paging: Paging;
  private page = 0;

  constructor(
    stage: Stage,
    readonly id: string,
    readonly title: Words,
    private readonly topics: readonly Topic[],
  ) {
    const table = stage.tableBounds;
    const width = Math.min(WIDEST_PAGE, widestBox(table) - windowTrim(stage).width);
    const paging = paginate(stage, topics, { width, height: table.height - windowTrim(stage).height - 7 });
    const height = Math.max(0, ...paging.pages.flat().map(({ y }) => y)) + LINE;
    super(stage, { width: width + windowTrim(stage).width, height: height + windowTrim(stage).height });
    this.paging = paging;
  }

  describe(): Words[] {
    return this.topics.map(([heading, text]) => t('{heading}: {text}', { heading, text }));
  }

  protected override buttons(): Command[] {
    const count = this.paging.pages.length;
    if (count === 1) return [];
    const run = (): void => {
      this.page = (this.page + 1) % count;
    };
    return [
      {
        id: 'more',
        label: t('More ({page}/{pages})', { page: this.page + 1, pages: count }),
        keys: ['PageDown', 'PadR'],
        run,
      },
    ];
  }

  protected drawBody(pen: Pen): void {
    const { body } = this;
    const { margin, pages } = this.paging;
    for (const { heading, text, y } of pages[this.page]) {
      const line = rect(body.x, body.y + y, body.width, LINE);
      if (heading) pen.text(heading, line, { ink: pen.roles.heading, shorten: true });
      // As a phrase, so that its glyphs are checked.
      pen.text(
        { en: text, fr: text },
        { ...line, x: line.x + margin, width: line.width - margin },
        { ink: pen.roles.text },
      );
    }
  }
}
