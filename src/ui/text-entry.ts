import { centredIn, rect, type Rect } from '../../emu/video/geometry.ts';
import type { Words } from '../text/phrase.ts';
import { BUTTON_GAP, buttonHeight, buttonRow } from './button.ts';
import { TITLE_HEIGHT, widestBox, windowInterior } from './theme.ts';
import { LINE, type Pen } from './pen.ts';
import type { Scene, Target } from './scene.ts';
import type { Stage } from './stage.ts';
import { FIELD_HEIGHT, TextField, type TextFieldOptions } from './text-field.ts';

export { DIGITS, NAME_LETTERS, type Alphabet } from './text-field.ts';

export interface TextEntryOptions extends TextFieldOptions {
  readonly id: string;
  readonly title: Words;
  /** Up to `promptLines` lines, and more in narrow bounds. It is asked for at each frame. */
  readonly prompt: () => Words;
  readonly promptLines: number;
}

const USUAL_WIDTH = 268;

/** A box that takes a name or a number. */
export class TextEntry implements Scene {
  readonly id: string;
  readonly title: Words;
  readonly firstFocus: string;
  private readonly typed: TextField;

  constructor(
    private readonly stage: Stage,
    private readonly options: TextEntryOptions,
  ) {
    this.id = options.id;
    this.title = options.title;
    this.typed = new TextField(stage, { ...options, done: (text) => this.finish(text) });
    this.firstFocus = this.typed.firstFocus;
  }

  get field(): { text: string; hasFocus: boolean } {
    return this.typed.state;
  }

  targets(): Target[] {
    const { box, keys } = this.layout();
    const row = rect(box.x, keys.y + keys.height + 2, box.width, buttonHeight(this.stage));
    const width = Math.min(64, Math.floor((box.width - 10) / 3) - BUTTON_GAP);
    return [
      ...this.typed.keys(keys),
      ...buttonRow(this.typed.commands(), row, width, { isDefault: true, height: row.height }),
    ];
  }

  draw(pen: Pen): void {
    const { box, prompt, field } = this.layout();
    this.stage.theme.window(pen, box, this.title);
    pen.paragraph(this.options.prompt(), prompt, { ink: pen.roles.text, align: 'centre', shorten: true });
    this.typed.draw(pen, field);
  }

  describe(): Words[] {
    return [this.options.prompt()];
  }

  key(key: string): boolean {
    return this.typed.key(key);
  }

  back(): void {
    this.finish('');
  }

  private layout(): Record<'box' | 'prompt' | 'field' | 'keys', Rect> {
    const { stage, typed } = this;
    const width = Math.min(Math.max(USUAL_WIDTH, typed.keysWidth + 10), widestBox(stage.bounds));
    const promptHeight = Math.ceil(this.options.promptLines * Math.max(1, USUAL_WIDTH / width)) * LINE;
    const keysHeight = typed.keysHeight(width - 10);
    const height = TITLE_HEIGHT + promptHeight + FIELD_HEIGHT + keysHeight + buttonHeight(stage) + 22;
    const box = centredIn(stage.bounds, { width, height });
    const inside = windowInterior(box);
    const line = { ...inside, y: inside.y + promptHeight + 4, height: FIELD_HEIGHT };
    return {
      box,
      prompt: { ...inside, y: inside.y + 1, height: promptHeight },
      field: centredIn(line, { width: typed.width, height: FIELD_HEIGHT }),
      keys: { ...inside, y: line.y + FIELD_HEIGHT + 4, height: keysHeight },
    };
  }

  private finish(text: string): void {
    this.stage.close(this);
    this.options.done(text);
  }
}
