import { rect } from '../../emu/video/geometry.ts';
import { joinWords, say, type Words } from '../text/phrase.ts';
import { LINE, NARROW, type Pen } from './pen.ts';
import type { Command } from './scene.ts';
import type { Stage } from './stage.ts';
import { Window } from './window.ts';

/** A paragraph with its heading in the margin. */
export type Topic = readonly [heading: Words, text: Words];

const GAP = 3;

/** Topics to read, on as many pages as they need. */
export class Pages extends Window {
  private page = 0;

  constructor(
    stage: Stage,
    readonly id: string,
    readonly title: Words,
    private readonly topics: readonly Topic[],
  ) {
    super(stage, { width: 308, height: 190 });
  }

  describe(): Words[] {
    return this.topics.map((topic) => joinWords(topic, ': '));
  }

  protected override buttons(): Command[] {
    const count = this.pages().length;
    if (count === 1) return [];
    const place = `${this.page + 1}/${count}`;
    const run = (): void => {
      this.page = (this.page + 1) % count;
    };
    return [{ id: 'more', label: say(`More (${place})`, `Suite (${place})`), keys: ['PageDown', 'PadR'], run }];
  }

  protected drawBody(pen: Pen): void {
    const { body } = this;
    const margin = this.margin();
    let y = body.y;
    for (const [heading, text] of this.pages()[this.page] ?? []) {
      pen.text(heading, rect(body.x, y, margin, LINE), { ink: pen.roles.heading });
      const area = rect(body.x + margin, y, body.width - margin, body.y + body.height - y);
      y += pen.paragraph(text, area, { ink: pen.roles.text }) + GAP;
    }
  }

  private margin(): number {
    return Math.max(...this.topics.map(([heading]) => NARROW.measure(this.stage.read(heading)))) + 6;
  }

  private pages(): Topic[][] {
    const width = this.body.width - this.margin();
    const pages: Topic[][] = [[]];
    let used = 0;
    for (const topic of this.topics) {
      const height = NARROW.wrap(this.stage.read(topic[1]), width).length * LINE;
      if (used + height > this.body.height) {
        pages.push([]);
        used = 0;
      }
      pages[pages.length - 1].push(topic);
      used += height + GAP;
    }
    return pages;
  }
}
