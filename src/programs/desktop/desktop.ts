import type { Cancel } from '../../../emu/clock.ts';
import type { Point } from '../../../emu/video/geometry.ts';
import type { Listing } from '../../collection/collection.ts';
import { t, type Words } from '../../text/phrase.ts';
import { warn } from '../../ui/alert.ts';
import type { Pen } from '../../ui/pen.ts';
import type { Command, Scene, Target } from '../../ui/scene.ts';
import type { Routes } from '../routes.ts';
import type { System } from '../system.ts';
import { loadDesktop, loadedDesktop } from './desktop-loader.ts';
import { programId, programsOf } from './programs.ts';
import type { SystemDesktop, SystemName } from './system-desktop.ts';

const SECONDS_BETWEEN_DATES = 30;

/** Where the machine starts. It shows GEM's desktop or DOS's, and changes with the machine under any open box. */
export class Desktop implements Scene {
  readonly id = 'desktop';
  readonly title = 'Low Rez Patience';
  readonly firstFocus?: string;
  private readonly desktops = new Map<SystemName, SystemDesktop | 'loading' | 'failed'>();
  private stopWatching?: Cancel;

  /** It opens with the program `from` in view. */
  constructor(
    private readonly system: System,
    private readonly routes: Routes,
    from: Listing | undefined = programsOf(system.collection).at(0),
  ) {
    this.firstFocus = from && programId(from);
    this.shown();
    this.watchTheDate();
  }

  get field(): Scene['field'] {
    return this.shown()?.field;
  }

  get presumed(): string | undefined {
    return this.shown()?.presumed;
  }

  targets(): readonly Target[] {
    return this.shown()?.targets() ?? [];
  }

  draw(pen: Pen): void {
    const desktop = this.shown();
    if (desktop) desktop.draw(pen);
    else pen.surface.clear(pen.model.system === 'gem' ? pen.roles.desktop : pen.paints.black);
  }

  describe(): readonly Words[] {
    return this.shown()?.describe() ?? [];
  }

  shortcuts(): readonly Command[] {
    return this.shown()?.shortcuts() ?? [];
  }

  sideButtons(): readonly Command[] {
    return this.shown()?.sideButtons() ?? [];
  }

  key(key: string): boolean {
    return this.shown()?.key(key) ?? false;
  }

  back(byKey: boolean): void {
    this.shown()?.back(byKey);
  }

  miss(at: Point): void {
    const { system } = this.system.machine.model;
    if (this.desktops.get(system) === 'failed') this.desktops.delete(system);
    this.shown()?.miss(at);
  }

  closed(): void {
    this.stopWatching?.();
  }

  /** The present machine's desktop. If that has not been fetched yet, this sends for it. */
  private shown(): SystemDesktop | undefined {
    const name = this.system.machine.model.system;
    const known = this.desktops.get(name);
    if (known) return typeof known === 'string' ? undefined : known;
    const desktop = loadedDesktop(name)?.openDesktop(this.system, this.routes);
    this.desktops.set(name, desktop ?? 'loading');
    if (!desktop) this.fetch(name);
    return desktop;
  }

  private fetch(name: SystemName): void {
    const { stage, loader } = this.system;
    loader.wait(loadDesktop(name), (hasLoaded) => {
      if (hasLoaded) return void this.desktops.delete(name);
      this.desktops.set(name, 'failed');
      const values = { name: t('A part of the program') };
      if (stage.scenes.includes(this))
        warn(stage, t('{name} could not be loaded. Check the connection, and load the page again.', values));
    });
  }

  /** A timer redraws the screen, so the desktop and any window over it show a new day without being touched. */
  private watchTheDate(): void {
    this.stopWatching = this.system.machine.after(SECONDS_BETWEEN_DATES, () => this.watchTheDate());
  }
}
