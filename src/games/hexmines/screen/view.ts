import { centreOf, type Sound } from 'lowrez-patience/machine';
import {
  t,
  type Command,
  type Motion,
  type Move,
  type Pen,
  type Status,
  type Target,
  type View,
  type ViewHost,
  type Words,
} from 'lowrez-patience/toolkit';
import { cellCaption, distance } from '../grid.ts';
import { cellNameOf, CLOSED, isFlagMove, MINE, rules, type Field } from '../rules.ts';
import { safeCells } from '../search/risks.ts';
import { cellId, cellTargets } from './cells.ts';
import { layOut, type Layout } from './layout.ts';
import { drawPanel, fieldArea, modeSwitch } from './panel.ts';
import { drawRulers } from './rulers.ts';
import { drawShore } from './shore.ts';
import { SOUNDS } from './sounds.ts';
import { drawBurst, SPARK_SECONDS } from './sparks.ts';
import { describeField, lossLine, winLine } from './speech.ts';
import { drawTile, type Look } from './tiles.ts';

const SECONDS = { ripple: 0.03, verdict: 2.5 };

export class FieldView implements View {
  private isFlagging = false;
  /** The position on show, and the one that the player saw before their latest action. */
  private field: Field;
  private before: Field;
  private change?: Motion;
  /** After a loss, the cells that were sure to be safe. */
  private safe: readonly number[] = [];
  private laidOut?: { readonly key: string; readonly layout: Layout };
  private cells?: Target[];

  constructor(private readonly host: ViewHost<Field>) {
    this.before = this.field = host.table.position;
  }

  targets(): Target[] {
    const { host, layout, isFlagging } = this;
    if (host.table.status !== 'playing') return [];
    this.cells ??= cellTargets(host, layout, isFlagging);
    return [...this.cells, ...modeSwitch(host, isFlagging, (flags) => this.setMode(flags))];
  }

  draw(pen: Pen): void {
    const { host, layout, field } = this;
    const { status } = host.table;
    if (host.showsScenery) drawShore(pen, layout, host.bounds);
    else pen.surface.fill(host.bounds, pen.roles.feltPlain);
    drawPanel(pen, host);
    const pointed = field.grid.cells.find((cell) => host.stage.activeId === cellId(field, cell, this.isFlagging));
    drawRulers(pen, field.grid, layout, pointed);
    // Closed cells come last, so that their dark line is the one that shows.
    const looks = field.grid.cells.map((cell) => this.lookOf(cell, status, pointed));
    for (const isOpen of [true, false]) {
      looks.forEach(
        (look, cell) => (typeof look === 'number') === isOpen && drawTile(pen, layout, cell, look, host.showsScenery),
      );
    }
  }

  drawAbove(pen: Pen): void {
    const { change, host, layout } = this;
    pen.surface.clipped(host.bounds, () => {
      for (const cell of this.blown) drawBurst(pen, centreOf(layout.boxes[cell]), change?.elapsed ?? Infinity);
    });
  }

  moved(): void {
    this.change?.stop();
    this.before = this.field;
    this.field = this.host.table.position;
    this.cells = undefined;
    this.safe = this.host.table.status === 'lost' ? safeCells(this.before) : [];
  }

  present(done: () => void): void {
    const { table, stage } = this.host;
    const { field } = this;
    this.before = field;
    this.isFlagging = false;
    if (table.status === 'lost') this.safe = safeCells(table.after(table.log.slice(0, -1)).position);
    else if (stage.focus.among(this.targets())?.id === cellId(field, 0, false)) {
      // The keys start where there is something to work out.
      const start = field.last ?? field.shown.findIndex((value) => value > 0);
      if (start > 0) stage.focus.settleOn(this.targets()[start]);
    }
    this.change = stage.motions.start(0, done);
  }

  animate(done: () => void): void {
    const { stage, table } = this.host;
    const { field, before, blown } = this;
    const delays = field.grid.cells.map((cell) => (field.shown[cell] === before.shown[cell] ? 0 : this.delayOf(cell)));
    const seconds = Math.max(...delays, blown.length > 0 ? SPARK_SECONDS : 0);
    if (blown.length > 0 && table.status === 'playing') stage.tell(t('A mine! It costs a life.'));
    this.change = stage.motions.start(stage.preferences().reducedMotion ? 0 : seconds, done);
  }

  /** Leaves time to see the mines and the safe cells before a box covers them. */
  finale(done: () => void): void {
    const { stage, table } = this.host;
    if (table.status === 'won') return done();
    stage.tell(this.result());
    stage.motions.start(SECONDS.verdict, done);
  }

  result(): Words {
    const { table, clock } = this.host;
    return table.status === 'won' ? winLine(clock.seconds) : lossLine(this.field, this.safe);
  }

  targetsFor(move: Move): string[] {
    const { field } = this;
    return [cellId(field, field.grid.names.indexOf(cellNameOf(move)), this.isFlagging)];
  }

  nameMove(move: Move): Words {
    const { grid, flags } = this.field;
    const name = cellNameOf(move);
    const cell = cellCaption(name);
    if (!isFlagMove(move)) return t('Open {cell}', { cell });
    return flags[grid.names.indexOf(name)] ? t('Lift the flag from {cell}', { cell }) : t('Flag {cell}', { cell });
  }

  describe(): Words[] {
    return describeField(this.field);
  }

  soundOf([move]: readonly Move[]): Sound | undefined {
    const { field, before } = this;
    if (field === before) return undefined;
    if (isFlagMove(move)) return field.flags[field.last ?? 0] ? SOUNDS.flag() : SOUNDS.lift();
    if (field.lives < before.lives) return SOUNDS.blast();
    return rules.score(field) - rules.score(before) > 3 ? SOUNDS.spread() : SOUNDS.open();
  }

  commands(): Command[] {
    const { isFlagging } = this;
    const label = isFlagging ? t('Open mode') : t('Flag mode');
    return [{ id: 'mode', label, keys: ['x', 'PadR'], run: () => this.setMode(!isFlagging) }];
  }

  private get layout(): Layout {
    const area = fieldArea(this.host.bounds);
    const key = JSON.stringify(area);
    if (this.laidOut?.key !== key) {
      this.laidOut = { key, layout: layOut(this.field.grid, area) };
      this.cells = undefined;
    }
    return this.laidOut.layout;
  }

  /** The mines that the latest action opened. */
  private get blown(): number[] {
    const { field, before } = this;
    return field.grid.cells.filter((cell) => field.shown[cell] === MINE && before.shown[cell] === CLOSED);
  }

  private setMode(isFlagging: boolean): void {
    const { stage } = this.host;
    this.isFlagging = isFlagging;
    this.cells = undefined;
    stage.sound('pick');
    stage.tell(isFlagging ? t('Choosing a cell now sets or lifts a flag.') : t('Choosing a cell now opens it.'));
  }

  private delayOf(cell: number): number {
    const { grid, last = cell } = this.field;
    return distance(grid, last, cell) * SECONDS.ripple;
  }

  private lookOf(cell: number, status: Status, pointed = -1): Look {
    const { field, before, change } = this;
    const { clock } = this.host;
    const value = field.shown[cell];
    if (clock.isPaused) return 'closed';
    if (value === MINE) return 'blown';
    if (value !== CLOSED) {
      const isWaiting = before.shown[cell] === CLOSED && change && change.elapsed < this.delayOf(cell);
      return isWaiting ? 'pointed' : value;
    }
    if (status === 'won') return 'flagged';
    const isMine = field.hidden[cell] === MINE;
    if (status === 'lost') {
      if (field.flags[cell]) return isMine ? 'flagged' : 'wrong';
      return isMine ? 'mine' : this.safe.includes(cell) ? 'safe' : 'closed';
    }
    if (field.flags[cell]) return 'flagged';
    // Pointing at a number shows the cells that it counts.
    const isCounted = field.shown[pointed] > 0 && field.grid.neighbours[pointed].includes(cell);
    return cell === pointed || isCounted ? 'pointed' : 'closed';
  }
}
