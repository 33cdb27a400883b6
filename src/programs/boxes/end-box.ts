import { centredIn, rect, type Rect } from '../../../emu/video/geometry.ts';
import type { Palette } from '../../../emu/video/palette.ts';
import type { Rasters } from '../../../emu/video/rasters.ts';
import { joinWords, t, type Words } from '../../text/phrase.ts';
import { BUTTON_GAP, buttonHeight } from '../../ui/button.ts';
import { LINE, NARROW, type Pen } from '../../ui/pen.ts';
import type { Command, Scene, Target } from '../../ui/scene.ts';
import type { Stage } from '../../ui/stage.ts';
import { FIELD_HEIGHT, TextField } from '../../ui/text-field.ts';
import { isUpright, TITLE_HEIGHT, widestBox, windowInterior } from '../../ui/theme.ts';
import { Gallery, type Exhibition } from '../gallery/gallery.ts';
import { roomPalette } from '../gallery/rooms.ts';
import { nameField, nameScore } from '../play/name-field.ts';
import { ENTER_A_NAME, rankingOf } from '../play/naming.ts';
import type { System } from '../system.ts';
import { ButtonRows } from './button-rows.ts';
import { summaryOf, tableOf, waitingEntry, type Ending } from './end-summary.ts';
import { describeScores } from './score-table.ts';
import { describeTable } from './scores-window.ts';

/** The box with the name's keys, the gallery in place of the box, or the box alone. */
type Panel = 'name-entry' | 'scores' | 'result';

const ICON_SIZE = 24;
const GAP = 3;
const WIDTH_WITHOUT_PANEL = 280;

interface Layout {
  readonly box: Rect;
  readonly icon?: Rect;
  readonly words: Rect;
  readonly panel: Rect;
  readonly buttons: ButtonRows;
}

/** The one box at the end of a game. The result and the ways on stay, while it takes a name or shows the gallery. */
export class EndBox implements Scene {
  readonly title: Words;
  readonly firstFocus?: string;
  readonly asks = true;
  private readonly stage: Stage;
  private readonly name?: TextField;
  private readonly gallery?: Gallery;

  private constructor(
    private readonly system: System,
    private readonly ending: Ending,
    readonly id: Panel,
  ) {
    this.stage = system.stage;
    const headline = ending.won ? t('You win!') : t('Game over');
    this.title = (id === 'scores' && ending.listing.scoresTitle) || headline;
    if (id === 'name-entry') {
      const done = (name: string): void => this.turnTo(this.enter(name) ? 'scores' : 'result');
      this.name = new TextField(this.stage, { ...nameField(system, ending.listing), done });
    }
    if (id === 'scores') this.gallery = new Gallery(this.stage, this, () => this.exhibition());
    this.firstFocus = this.name?.firstFocus ?? (id === 'scores' ? 'close' : undefined);
  }

  static open(system: System, ending: Ending): void {
    const isWaiting = waitingEntry(system, ending) !== undefined;
    if (!isWaiting) ending.conclude?.();
    system.stage.open(new EndBox(system, ending, isWaiting ? 'name-entry' : 'result'));
  }

  get field(): Scene['field'] {
    return this.name?.state;
  }

  get palette(): Palette | undefined {
    return this.gallery && roomPalette(this.stage.machine.model.id);
  }

  rasters(): Rasters | undefined {
    return this.gallery?.rasters();
  }

  targets(): Target[] {
    const { name, gallery } = this;
    if (gallery) return gallery.targets();
    const { panel, buttons } = this.layout();
    const defaultId = name ? undefined : this.ending.next[0].id;
    const ways = buttons.targets({ x: panel.x, y: panel.y + panel.height }, defaultId);
    if (!name) return ways;
    const { keys, answers } = this.nameLayout(name, panel);
    const answerRows = new ButtonRows(this.stage, name.commands(), answers.width);
    return [...name.keys(keys), ...answerRows.targets(answers, 'ok'), ...ways];
  }

  draw(pen: Pen): void {
    const { ending, name, gallery } = this;
    if (gallery) return gallery.draw(pen);
    const { box, icon, words, panel } = this.layout();
    this.stage.theme.window(pen, box, this.title);
    if (icon) pen.icon(ending.won ? 'trophy' : 'note', icon);
    pen.paragraph(joinWords(this.lines(), '\n'), words, { ink: pen.roles.text, shorten: true });
    name?.draw(pen, this.nameLayout(name, panel).field);
  }

  describe(): Words[] {
    const { system, ending } = this;
    const ranking = rankingOf(system.collection, ending.listing);
    return [...this.lines(), ...(this.id === 'scores' ? describeScores(tableOf(system, ending), ranking) : [])];
  }

  key(key: string): boolean {
    return this.name?.key(key) ?? false;
  }

  back(): void {
    if (this.name) this.enter('');
    if (this.id !== 'result') this.turnTo('result');
    else if (this.ending.closes) this.stage.close(this);
  }

  closed(): void {
    this.gallery?.closed();
  }

  private exhibition(): Exhibition {
    const { system, ending } = this;
    const { listing } = ending;
    return {
      listing,
      entries: tableOf(system, ending),
      ranking: rankingOf(system.collection, listing),
      options: describeTable(system, listing, ending.options),
      notes: this.lines(),
      newest: ending.entry?.id,
      commands: this.commands(),
    };
  }

  private lines(): Words[] {
    const { system, ending, id } = this;
    return [...summaryOf(system, ending, id === 'name-entry'), ...(id === 'result' ? (ending.notes ?? []) : [])];
  }

  /** Returns false if the score is left waiting, as it is by an empty name. */
  private enter(name: string): boolean {
    const { system, ending } = this;
    const entry = waitingEntry(system, ending);
    ending.conclude?.();
    if (entry && name) nameScore(system, ending.listing, entry, name);
    return name !== '';
  }

  /** A scene of its own gives each panel its first focus, and lets the stage ignore a press too many. */
  private turnTo(panel: Panel): void {
    const next = new EndBox(this.system, this.ending, panel);
    this.stage.close(this);
    this.stage.open(next);
    this.stage.announce(joinWords(next.describe(), ' '));
  }

  private commands(): Command[] {
    const { system, ending, name, stage } = this;
    const leaving = (command: Command): Command => ({
      ...command,
      // While a name is being typed, a letter is no hot key.
      keys: name ? [] : command.keys,
      run: () => {
        // Going on takes the name that is showing. A loss enters the table only if the player asks.
        if (name) this.enter(ending.won || !name.isOffered ? name.text : '');
        if (!command.keepsOpen) stage.close(this);
        command.run();
      },
    });
    const next = ending.next.map(leaving);
    if (name) return next;
    if (this.id === 'scores') return [...next, { id: 'close', label: t('Hide scores'), run: () => this.back() }];
    const isWaiting = waitingEntry(system, ending) !== undefined;
    const hasScores = ending.won || !ending.closes || ending.entry !== undefined;
    return [
      ...next,
      ...(ending.reviews?.(isWaiting) ?? []).map(leaving),
      ...(hasScores ? [{ id: 'scores', label: t('High scores'), run: () => this.turnTo('scores') }] : []),
      ...(ending.closes ? [{ id: 'close', label: t('See the table'), run: () => stage.close(this) }] : []),
      ...(isWaiting ? [{ id: 'name', label: ENTER_A_NAME, run: () => this.turnTo('name-entry') }] : []),
    ];
  }

  /** The field and its three buttons share a line, but for upright, where the buttons go under the keys. */
  private nameLayout(name: TextField, panel: Rect): Record<'field' | 'keys' | 'answers', Rect> {
    const { x, y, width, height } = panel;
    const row = buttonHeight(this.stage) + GAP;
    if (isUpright(this.stage.bounds)) {
      const top = FIELD_HEIGHT + GAP;
      return {
        field: rect(x + ((width - name.width) >> 1), y, name.width, FIELD_HEIGHT),
        keys: rect(x - 1, y + top, width + 2, height - top - row - GAP),
        answers: rect(x, y + height - row - GAP + 1, width, row),
      };
    }
    const left = name.width + BUTTON_GAP;
    return {
      field: rect(x, y + ((row - GAP - FIELD_HEIGHT) >> 1), name.width, FIELD_HEIGHT),
      keys: rect(x - 1, y + row, width + 2, height - row - 1),
      answers: rect(x + left, y, width - left, row),
    };
  }

  private panelHeight(width: number): number {
    const { name, stage } = this;
    if (!name) return 0;
    const field = isUpright(stage.bounds) ? FIELD_HEIGHT + 2 * GAP : 1;
    return field + buttonHeight(stage) + GAP + name.keysHeight(width + 2);
  }

  /** The panel takes what the words and the buttons leave, if that is less than it would like. */
  private layout(): Layout {
    const { stage, id } = this;
    const { bounds } = stage;
    const boxWidth = Math.min(widestBox(bounds), id === 'result' ? WIDTH_WITHOUT_PANEL : Infinity);
    const width = boxWidth - 12;
    const indent = isUpright(bounds) && this.name ? 0 : ICON_SIZE + 5;
    const buttons = new ButtonRows(stage, this.commands(), width);
    const room = bounds.height - 4 - (TITLE_HEIGHT + 7) - buttons.height - GAP;
    const wanted = this.panelHeight(width);
    const lines = this.lines().flatMap((line) => NARROW.wrap(stage.read(line), width - indent));
    const wordsHeight = Math.min(Math.max(indent && ICON_SIZE, lines.length * LINE), room - Math.ceil(wanted * 0.7));
    const panelHeight = Math.min(wanted, room - wordsHeight);
    const height = bounds.height - 4 - (room - wordsHeight - panelHeight);
    const box = centredIn(bounds, { width: boxWidth, height });
    const inside = windowInterior(box);
    const [x, y] = [inside.x + 1, inside.y + 1];
    const top = y + (Math.max(0, wordsHeight - lines.length * LINE) >> 1);
    return {
      box,
      icon: indent > 0 ? rect(x, y, ICON_SIZE, ICON_SIZE) : undefined,
      words: rect(x + indent, top, width - indent, wordsHeight),
      panel: rect(x, y + wordsHeight + GAP, width, panelHeight),
      buttons,
    };
  }
}
