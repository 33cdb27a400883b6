import { rect } from '../../emu/video/geometry.ts';
import { joinWords, t, type Words } from '../text/phrase.ts';
import { LINE, NARROW, type Pen } from './pen.ts';
import type { Command } from './scene.ts';
import type { Stage } from './stage.ts';
import { Window, WINDOW_TRIM } from './window.ts';

/** A paragraph with its heading in the margin. */
export type Topic = readonly [heading: Words, text: Words];

const GAP = 3;
const PAGE = { width: 292, height: 142 };

interface Paging {
  readonly margin: number;
  readonly pages: readonly Topic[][];
  /** Of the fullest page. */
  readonly height: number;
}

function paginate(stage: Stage, topics: readonly Topic[]): Paging {
  const margin = Math.max(...topics.map(([heading]) => NARROW.measure(stage.read(heading)))) + 6;
  const pages: Topic[][] = [[]];
  let [used, height] = [0, 0];
  for (const topic of topics) {
    const needed = NARROW.wrap(stage.read(topic[1]), PAGE.width - margin).length * LINE;
    if (used + needed > PAGE.height) {
      pages.push([]);
      used = 0;
    }
    pages[pages.length - 1].push(topic);
    height = Math.max(height, used + needed);
    used += needed + GAP;
  }
  return { margin, pages, height };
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
    const paging = paginate(stage, topics);
    super(stage, { width: PAGE.width + WINDOW_TRIM.width, height: paging.height + WINDOW_TRIM.height });
    this.paging = paging;
  }

  describe(): Words[] {
    return this.topics.map((topic) => joinWords(topic, ': '));
  }

  protected override buttons(): Command[] {
    const count = this.paging.pages.length;
    if (count === 1) return [];
    const place = `${this.page + 1}/${count}`;
    const run = (): void => {
      this.page = (this.page + 1) % count;
    };
    return [{ id: 'more', label: t('More ({place})', { place }), keys: ['PageDown', 'PadR'], run }];
  }

  protected drawBody(pen: Pen): void {
    const { body } = this;
    const { margin, pages } = this.paging;
    let y = body.y;
    for (const [heading, text] of pages[this.page]) {
      pen.text(heading, rect(body.x, y, margin, LINE), { ink: pen.roles.heading });
      const area = rect(body.x + margin, y, body.width - margin, body.y + body.height - y);
      y += pen.paragraph(text, area, { ink: pen.roles.text }) + GAP;
    }
  }
}
