import type { InputEvent } from '../../emu/input/events.ts';
import type { ModelId } from '../../emu/machines/model.ts';
import type { DisplaySettings } from '../../emu/video/display.ts';
import type { Listing } from '../collection/collection.ts';
import type { Scene } from '../ui/scene.ts';
import type { Stage } from '../ui/stage.ts';
import type { Host } from '../programs/host.ts';
import type { System } from '../programs/system.ts';
import type { CabinetConfig } from './config/config.ts';
import type { Offer } from './offer.ts';
import type { Panel } from './panel.ts';
import type { Accounts } from './store/accounts.ts';
import type { FaultLog } from './store/fault-log.ts';
import type { PinLock } from './store/pin-lock.ts';
import type { ScoreTables } from './store/score-tables.ts';
import type { OperatorSettings } from './store/settings.ts';

/** What a cabinet needs from outside the machine, besides what every program does. */
export interface CabinetHost extends Host {
  /** The local time, as `2026-12-25 14:05`. */
  now(): string;
  mountScreen(mounting: Pick<DisplaySettings, 'rotation' | 'overscan'>): void;
  /** Empties the screen reader's log between visitors. */
  forgetAnnouncements?(): void;
}

/** The scene at the bottom of the stage. It handles its own time-outs. */
export interface Screen extends Scene {
  readonly audience: 'passers-by' | 'visitor' | 'operator';
  /** The machine to show it on, unless the operator has chosen one for all. */
  readonly home: ModelId;
  /** The game or program that it shows, which is blamed if it throws. */
  readonly listing?: Listing;
  /** Called a few times a second and after each input, with the seconds since anybody used a control. */
  review(unattended: number): void;
}

/** A scene that gets each event before keys are mapped to controls. */
export interface RawInputScene extends Scene {
  /** Returns true if it took the event. */
  rawInput(event: InputEvent): boolean;
}

/** What a screen may use of the cabinet. Navigation is here, so that screens need not import each other. */
export interface CabinetContext {
  readonly system: System;
  readonly stage: Stage;
  readonly host: CabinetHost;
  readonly config: CabinetConfig;
  readonly settings: OperatorSettings;
  readonly offer: Offer;
  readonly panel: Panel;
  readonly accounts: Accounts;
  readonly tables: ScoreTables;
  readonly faults: FaultLog;
  readonly lock: PinLock;
  /** Seconds since the screen was shown. */
  readonly age: number;
  show(screen: Screen): void;
  /** Applies the settings to the machine and the host. */
  applySettings(): void;
  /** Counts a coin and credits it. */
  takeCoin(): void;
  attract(): void;
  offerGames(): void;
  /** Shows the game in progress, or else attract mode. */
  resume(): void;
}
