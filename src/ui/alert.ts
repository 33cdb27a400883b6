import type { IconName } from '../../assets/icons.ts';
import type { Font } from '../../emu/video/font.ts';
import { centredIn, rect, type Rect } from '../../emu/video/geometry.ts';
import { t, type Words } from '../text/phrase.ts';
import { BUTTON_GAP, buttonHeight, buttonRow, CANCEL, OK } from './button.ts';
import { LINE, NARROW, type Icon, type Pen } from './pen.ts';
import type { Command, Scene, Target } from './scene.ts';
import type { Stage } from './stage.ts';
import { widestBox } from './theme.ts';

export interface AlertOptions {
  readonly id: string;
  readonly icon: IconName | Icon;
  readonly title: Words;
  /** A function, for text that changes while the alert is open. */
  readonly text?: Words | (() => Words);
  /** The first is the default. Each closes the alert before it runs. */
  readonly choices: readonly Command[];
  /** One of the choices must be made: the right button and Escape do nothing. */
  readonly insists?: boolean;
  /** Runs when one of those has closed it. */
  readonly onBack?: () => void;
  readonly onClose?: () => void;
}

const MARGIN = 11;
const ICON_COLUMN = 32;
const WIDEST_TEXT = 240;

export const DISMISS: Command = { id: 'ok', label: OK, run: () => {} };
export const DECLINE: Command = { id: 'cancel', label: CANCEL, run: () => {} };

interface Layout {
  readonly box: Rect;
  readonly words: Rect;
  readonly rows: Command[][];
  readonly buttonWidth: number;
  readonly narrow: boolean;
  /** The text, or the page of it that shows. */
  readonly text?: Words;
}

/** A box with an icon, a few lines and some buttons. Text too long for the screen gets a More button. */
export class Alert implements Scene {
  readonly id: string;
  readonly title: Words;
  readonly asks = true;
  private page = 0;

  constructor(
    private readonly stage: Stage,
    private readonly options: AlertOptions,
  ) {
    this.id = options.id;
    this.title = options.title;
  }

  targets(): Target[] {
    const { box, rows, buttonWidth, narrow } = this.layout();
    const height = buttonHeight(this.stage);
    const pitch = height + BUTTON_GAP;
    const top = box.y + box.height - MARGIN - rows.length * pitch + BUTTON_GAP;
    return rows.flatMap((row, index) => {
      const area = rect(box.x, top + index * pitch, box.width, height);
      const commands = row.map((choice) => ({ ...choice, run: () => this.choose(choice) }));
      return buttonRow(commands, area, buttonWidth, { isDefault: index === 0, narrow, height });
    });
  }

  draw(pen: Pen): void {
    const { box, words, text } = this.layout();
    this.stage.theme.alertBox(pen, box);
    pen.icon(this.options.icon, rect(box.x + MARGIN, box.y + MARGIN, 24, 24));
    const used = pen.paragraph(this.title, words, { font: pen.bold, ink: pen.roles.text }) + 2;
    if (text)
      pen.paragraph(text, rect(words.x, words.y + used, words.width, words.height - used), { ink: pen.roles.text });
  }

  describe(): Words[] {
    return [this.text() ?? []].flat();
  }

  back(): void {
    if (this.options.insists) return;
    this.stage.close(this);
    this.options.onBack?.();
  }

  closed(): void {
    this.options.onClose?.();
  }

  private choose(choice: Command): void {
    if (!choice.keepsOpen) this.stage.close(this);
    choice.run();
  }

  private text(): Words | undefined {
    const { text } = this.options;
    return typeof text === 'function' ? text() : text;
  }

  private layout(choices = this.options.choices): Layout {
    const { stage } = this;
    const { bounds } = stage;
    const bold = stage.machine.font;
    const room = widestBox(bounds) - 2 * MARGIN;
    const widestText = Math.min(WIDEST_TEXT, room - ICON_COLUMN);
    const wrapped = (font: Font, words: Words | undefined): string[] =>
      words ? font.wrap(stage.read(words), widestText) : [];
    const [titleLines, textLines] = [wrapped(bold, this.title), wrapped(NARROW, this.text())];

    const widthIn = (font: Font): number =>
      Math.max(36, ...choices.map(({ label }) => font.measure(stage.read(label)))) + 8;
    const mostInRow = Math.max(
      1,
      Math.floor((bounds.width - 2 * MARGIN + BUTTON_GAP) / (widthIn(NARROW) + BUTTON_GAP)),
    );
    const perRow = Math.min(choices.length === 4 ? 2 : 3, choices.length, mostInRow);
    const rows = Array.from({ length: Math.ceil(choices.length / perRow) }, (_, row) =>
      choices.slice(row * perRow, (row + 1) * perRow),
    );
    const narrow = perRow * (widthIn(bold) + BUTTON_GAP) > room - 4;
    const buttonWidth = widthIn(narrow ? NARROW : bold);

    const trim = rows.length * (buttonHeight(stage) + BUTTON_GAP) + 2 * MARGIN;
    const perPage = Math.max(1, Math.floor((bounds.height - trim - 2) / LINE) - titleLines.length);
    const pages = Math.ceil(textLines.length / perPage);
    if (pages > 1 && choices === this.options.choices) {
      const run = (): number => this.page++;
      return this.layout([
        ...choices,
        { id: 'more', label: t('More'), keys: ['PageDown', 'PadR'], keepsOpen: true, run },
      ]);
    }
    const first = (this.page % pages) * perPage;
    const text = pages > 1 ? textLines.slice(first, first + perPage).join('\n') : this.text();

    const textHeight = Math.max(24, (titleLines.length + Math.min(perPage, textLines.length)) * LINE + 2);
    const widths = [...titleLines.map((line) => bold.measure(line)), ...textLines.map((line) => NARROW.measure(line))];
    const width = Math.max(ICON_COLUMN + Math.max(...widths), perRow * (buttonWidth + BUTTON_GAP) - BUTTON_GAP);
    const box = centredIn(bounds, { width: width + 2 * MARGIN, height: textHeight + trim });
    const words = rect(
      box.x + MARGIN + ICON_COLUMN,
      box.y + MARGIN,
      Math.min(widestText, width - ICON_COLUMN),
      textHeight,
    );
    return { box, words, rows, buttonWidth, narrow, text };
  }
}

export function alert(stage: Stage, options: AlertOptions): Alert {
  const scene = new Alert(stage, options);
  stage.open(scene);
  return scene;
}

/** Says that something could not be done, and why. */
export function warn(stage: Stage, cause: Words, title: Words = t('Sorry'), afterwards?: () => void): void {
  const choices = [{ ...DISMISS, run: () => afterwards?.() }];
  alert(stage, { id: 'warning', icon: 'stop', title, text: cause, choices, onBack: afterwards });
}
