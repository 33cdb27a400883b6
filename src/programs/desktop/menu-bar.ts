/** A desktop's menu bar, and the menus that drop from it. */
import { clamp, contains, inset, rect, type Point, type Rect } from '../../../emu/video/geometry.ts';
import type { Ink } from '../../../emu/video/sprite.ts';
import { t, type Words } from '../../text/phrase.ts';
import { barTargets, keyName } from '../../ui/bar.ts';
import { CLOSE, commandTarget } from '../../ui/button.ts';
import { DIRECTION_KEYS } from '../../ui/focus.ts';
import { menu } from '../../ui/menu.ts';
import { NARROW, type Pen } from '../../ui/pen.ts';
import type { Command, Scene, Target } from '../../ui/scene.ts';
import type { Stage } from '../../ui/stage.ts';
import { BAR_HEIGHT } from '../../ui/theme.ts';

export interface BarMenu {
  readonly id: string;
  readonly title: Words;
  /** A rule is drawn between one group and the next. */
  groups(): Command[][];
}

/** How one machine draws its bar and its menus. */
export interface MenuLook {
  /** A menu drops as the pointer reaches its title. */
  readonly dropsOnHover?: boolean;
  /** Between the edge of a menu's box and its rows. */
  readonly margin: number;
  inks(pen: Pen): Record<'barText' | 'text' | 'faint' | 'litPaper' | 'litText', Ink>;
  box(pen: Pen, area: Rect): void;
  rule(pen: Pen, area: Rect): void;
}

const ROW_HEIGHT = 10;
const RULE_HEIGHT = 7;
/** Where GEM puts its tick. */
const INDENT = 12;

export class MenuBar {
  /** `last` ends the bar, and opens a box of its own. */
  constructor(
    readonly stage: Stage,
    readonly menus: readonly BarMenu[],
    private readonly last: Command,
    readonly look: () => MenuLook,
  ) {}

  /** `open` is the menu that has dropped, if one has. */
  targets(open?: DropDown): Target[] {
    const { stage, menus } = this;
    const look = this.look();
    const leave = (): void => open && stage.close(open);
    const drop = (each: BarMenu, isHeld: boolean): void => {
      leave();
      this.drop(each, isHeld);
    };
    const commands: Command[] = [
      ...menus.map((each) => ({ id: each.id, label: each.title, run: () => drop(each, true) })),
      {
        id: this.last.id,
        label: this.last.label,
        run: () => {
          leave();
          this.last.run();
        },
      },
    ];
    const titles = barTargets(stage, commands, { ...stage.bounds, height: BAR_HEIGHT });
    const isWide = titles.every(({ label, width }) => stage.machine.font.measure(stage.read(label)) <= width);
    return titles.map((target, index) => {
      const isOpen = open?.id === target.id;
      const follows = !isOpen && !stage.isTouchScreen && (open !== undefined || look.dropsOnHover);
      const each = menus.at(index);
      return {
        ...target,
        passive: open !== undefined,
        press: isOpen ? () => open.titlePressed() : () => target.press(),
        hover: follows ? () => (each ? drop(each, open?.isHeld ?? false) : leave()) : undefined,
        draw(pen, active) {
          const inks = look.inks(pen);
          const isLit = isOpen || active;
          if (isLit) pen.surface.fill(target, inks.litPaper);
          const ink = isLit ? inks.litText : inks.barText;
          pen.text(target.label, target, { font: isWide ? pen.bold : NARROW, ink, align: 'centre' });
        },
      };
    });
  }

  /** The bar is too low for a finger, so a touch screen has its menus behind one button too. */
  sideButton(): Command {
    const title = t('Menu');
    const [desk, ...others] = this.menus;
    const commands = (): Command[] => [...others, desk].flatMap((each) => each.groups().flat());
    return { id: 'menu', label: title, run: () => menu(this.stage, { id: 'desktop-menu', title, commands }) };
  }

  drop(each: BarMenu, isHeld: boolean): void {
    const { stage } = this;
    const { id, title } = each;
    if (!stage.isTouchScreen) return stage.open(new DropDown(this, each, isHeld));
    const anchor = this.targets().find((target) => target.id === id);
    menu(stage, { id, title, commands: () => each.groups().flat(), anchor });
  }
}

class DropDown implements Scene {
  readonly id: string;
  readonly title: Words;

  /** One that is not held has only been hovered over, and goes when the pointer leaves it. */
  constructor(
    private readonly bar: MenuBar,
    private readonly content: BarMenu,
    public isHeld: boolean,
  ) {
    this.id = content.id;
    this.title = content.title;
  }

  targets(): Target[] {
    const { bounds } = this.bar.stage;
    const { box, rows } = this.layout();
    const below = box.y + box.height;
    const outside = rect(bounds.x, below, bounds.width, bounds.height - below);
    return [
      ...rows,
      ...this.bar.targets(this),
      { ...outside, id: 'close', label: CLOSE, keys: ['PadStart'], passive: true, press: () => this.back(), draw() {} },
    ];
  }

  draw(pen: Pen): void {
    const look = this.bar.look();
    const { box, rules } = this.layout();
    look.box(pen, box);
    for (const rule of rules) look.rule(pen, rule);
  }

  key(key: string): boolean {
    const step = DIRECTION_KEYS[key]?.x;
    if (!step) return false;
    const { menus } = this.bar;
    this.back();
    this.bar.drop(menus[(menus.indexOf(this.content) + step + menus.length) % menus.length], true);
    return true;
  }

  titlePressed(): void {
    if (this.isHeld) this.back();
    this.isHeld = true;
  }

  back(): void {
    this.bar.stage.close(this);
  }

  miss(at: Point): void {
    if (!contains(this.layout().box, at)) this.back();
  }

  pointerMoved(at: Point): void {
    if (!this.isHeld && at.y >= BAR_HEIGHT && !contains(inset(this.layout().box, -8), at)) this.back();
  }

  private layout(): { box: Rect; rows: Target[]; rules: Rect[] } {
    const { stage } = this.bar;
    const { bounds, machine } = stage;
    const look = this.bar.look();
    const groups = this.content.groups();
    const asideOf = (command: Command): string => (stage.device === 'pad' ? '' : keyName(command));
    const texts = groups.flat().map((command) => `${stage.read(command.label)} ${keyName(command)}`);
    const widthIn = (font: typeof NARROW): number =>
      Math.max(...texts.map((text) => font.measure(text))) + INDENT + 8 + 2 * look.margin;
    const font = widthIn(machine.font) <= bounds.width - 4 ? machine.font : NARROW;
    const width = widthIn(font);
    const title = this.bar.targets().find(({ id }) => id === this.id) ?? bounds;
    const x = clamp(title.x, bounds.x, bounds.x + bounds.width - width - 4);
    let y = BAR_HEIGHT - 1 + look.margin;
    const next = (height: number): Rect =>
      rect(x + look.margin, (y += height) - height, width - 2 * look.margin, height);
    const rules: Rect[] = [];
    const rows = groups.flatMap((group, index) => {
      if (index > 0) rules.push(next(RULE_HEIGHT));
      return group.map((command): Target => {
        const area = next(ROW_HEIGHT);
        const run = (): void => {
          this.back();
          command.run();
        };
        return {
          ...commandTarget({ ...command, run }, area),
          draw(pen, active) {
            const inks = look.inks(pen);
            if (active) pen.surface.fill(area, inks.litPaper);
            const ink = active ? inks.litText : command.disabled ? inks.faint : inks.text;
            pen.text(command.value ?? '', inset(area, 2, 0), { font: pen.bold, ink });
            pen.text(command.label, { ...area, x: area.x + INDENT, width: area.width - INDENT }, { font, ink });
            pen.text(asideOf(command), inset(area, 3, 0), { font, ink, align: 'right' });
          },
        };
      });
    });
    return { box: rect(x, BAR_HEIGHT - 1, width, y + look.margin - BAR_HEIGHT + 1), rows, rules };
  }
}
