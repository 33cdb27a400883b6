import type { InputEvent } from '../../emu/input/events.ts';
import type { ModelId } from '../../emu/machines/model.ts';
import type { DisplaySettings } from '../../emu/video/display.ts';
import type { Scene } from '../ui/scene.ts';
import type { Stage } from '../ui/stage.ts';
import type { Host } from '../programs/host.ts';
import type { System } from '../programs/system.ts';
import type { CabinetConfig } from './config/config.ts';
import type { Panel } from './panel.ts';
import type { Books } from './store/books.ts';
import type { FaultLog } from './store/fault-log.ts';
import type { Lock } from './store/lock.ts';
import type { ScoreTables } from './store/score-tables.ts';
import type { OperatorSettings } from './store/settings.ts';

/** What a cabinet needs from outside the machine, besides what every program does. */
export interface CabinetHost extends Host {
  /** The local time, as `2026-12-25 14:05`. */
  now(): string;
  mountScreen(mounting: Pick<DisplaySettings, 'rotation' | 'overscan'>): void;
  /** Empties the screen reader's log, so that the next person finds nothing of the last one in it. */
  forgetAnnouncements?(): void;
}

/** The scene at the bottom of the stage. It decides how long the cabinet waits. */
export interface Screen extends Scene {
  readonly audience: 'passers-by' | 'visitor' | 'operator';
  /** The machine to show it on, unless the operator has chosen one for all. */
  readonly home: ModelId;
  /** Called a few times a second and after each input, with the seconds since anybody used a control. */
  review(unattended: number): void;
}

/** A scene that sees the controls as they are wired, before they mean anything. */
export interface Probe extends Scene {
  /** Returns true if it took the event. */
  probe(event: InputEvent): boolean;
}

/** The cabinet as its screens see it. The ways between them are here, so that they need not import each other. */
export interface Venue {
  readonly system: System;
  readonly stage: Stage;
  readonly host: CabinetHost;
  readonly config: CabinetConfig;
  readonly settings: OperatorSettings;
  readonly panel: Panel;
  readonly books: Books;
  readonly tables: ScoreTables;
  readonly faults: FaultLog;
  readonly lock: Lock;
  /** Seconds since the screen was shown. */
  readonly age: number;
  show(screen: Screen): void;
  /** Brings the machine and the host into line with the settings. */
  applySettings(): void;
  /** Counts a coin and credits it. */
  takeCoin(): void;
  attract(): void;
  offerGames(): void;
  /** Goes to the game that the books hold, or else to attract mode. */
  resume(): void;
}
