import { rect, type Rect, type Size } from '../../emu/video/geometry.ts';
import { joinWords, t, type Words } from '../text/phrase.ts';
import { LINE, NARROW, type Pen } from './pen.ts';
import type { Command } from './scene.ts';
import type { Stage } from './stage.ts';
import { widestBox } from './theme.ts';
import { Window, windowTrim } from './window.ts';

/** A picture on a page. One of up to 176×100 fits on every screen. */
export interface Illustration extends Size {
  /** What it shows, for a screen reader. */
  readonly label: Words;
  draw(pen: Pen, area: Rect): void;
}

/** A paragraph with its heading in the margin, and perhaps a picture under it. */
export type Topic = readonly [heading: Words, text: Words, picture?: Illustration];

const GAP = 3;
const WIDEST_PAGE = 292;

/** A line of text or a picture. */
interface Row {
  readonly topic: number;
  readonly heading?: Words;
  readonly content: string | Illustration;
  /** From the top of its page. */
  readonly y: number;
}

interface Paging {
  readonly margin: number;
  readonly pages: readonly Row[][];
  /** The window's. */
  readonly size: Size;
}

const heightOf = (content: Row['content']): number => (typeof content === 'string' ? LINE : content.height + GAP);

/** A topic stays on one page if it can. Headings too wide for a margin go above their paragraphs. */
function paginate(stage: Stage, topics: readonly Topic[]): Paging {
  const [table, trim] = [stage.tableBounds, windowTrim(stage)];
  const width = Math.min(WIDEST_PAGE, widestBox(table) - trim.width);
  const height = table.height - trim.height - 3;
  const widest = Math.max(0, ...topics.map(([heading]) => NARROW.measure(stage.read(heading)))) + 6;
  const isStacked = widest > width / 3;
  const margin = isStacked ? 6 : widest;
  const pages: Row[][] = [[]];
  let y = 0;
  topics.forEach(([heading, text, picture], topic) => {
    const rows = [
      ...(isStacked ? [''] : []),
      ...NARROW.wrap(stage.read(text), width - margin),
      ...(picture ? [picture] : []),
    ];
    const whole = rows.reduce((sum, row) => sum + heightOf(row), 0);
    rows.forEach((content, index) => {
      if (y > 0 && y + (index === 0 ? whole : heightOf(content)) > height) {
        pages.push([]);
        y = 0;
      }
      pages[pages.length - 1].push({ topic, heading: index === 0 ? heading : undefined, content, y });
      y += heightOf(content);
    });
    y += GAP;
  });
  const used = Math.max(LINE, ...pages.flat().map((row) => row.y + heightOf(row.content)));
  return { margin, pages, size: { width: width + trim.width, height: used + trim.height } };
}

/** Topics to read, on as many pages as they need. */
export class Pages extends Window {
  private readonly laidOut: { paging: Paging };
  private page = 0;

  constructor(
    stage: Stage,
    readonly id: string,
    readonly title: Words,
    private readonly topics: readonly Topic[],
    /** More buttons. */
    private readonly commands: readonly Command[] = [],
  ) {
    const laidOut = { paging: paginate(stage, topics) };
    super(stage, () => laidOut.paging.size);
    this.laidOut = laidOut;
  }

  describe(): Words[] {
    return this.topics.map(([heading, text, picture]) => {
      const said = picture ? joinWords([text, t('Picture: {description}', { description: picture.label })], ' ') : text;
      return t('{heading}: {text}', { heading, text: said });
    });
  }

  /** The topic that was being read stays in view. */
  turned(): void {
    const { laidOut } = this;
    const topic = laidOut.paging.pages[this.page].at(0)?.topic;
    laidOut.paging = paginate(this.stage, this.topics);
    this.page = Math.max(
      0,
      laidOut.paging.pages.findIndex((rows) => rows.some((row) => row.topic === topic)),
    );
  }

  protected override buttons(): Command[] {
    const count = this.laidOut.paging.pages.length;
    const run = (): void => {
      this.page = (this.page + 1) % count;
    };
    const label = t('More ({page}/{pages})', { page: this.page + 1, pages: count });
    return [...(count > 1 ? [{ id: 'more', label, keys: ['PageDown', 'PadR'], run }] : []), ...this.commands];
  }

  protected drawBody(pen: Pen): void {
    const { body } = this;
    const { margin, pages } = this.laidOut.paging;
    for (const { heading, content, y } of pages[this.page]) {
      const line = rect(body.x, body.y + y, body.width, LINE);
      if (heading) pen.text(heading, line, { ink: pen.roles.heading, shorten: true });
      if (typeof content === 'string') {
        // As a phrase, so that its glyphs are checked.
        pen.text(
          { en: content, fr: content },
          { ...line, x: line.x + margin, width: line.width - margin },
          { ink: pen.roles.text },
        );
      } else {
        const { width, height } = content;
        const area = rect(line.x + Math.max(0, Math.min(margin, line.width - width)), line.y + 2, width, height);
        pen.surface.clipped(body, () => content.draw(pen, area));
      }
    }
  }
}
