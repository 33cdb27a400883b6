/** A cabinet's settings, as plain data. The launcher serves them to the page as `cabinet.json`. */
import * as v from 'valibot';
import { MODEL_IDS } from '../../../emu/machines/model.ts';
import { DISPLAYS } from '../../../emu/video/display.ts';

import { LANGUAGES } from '../../text/languages.ts';

export const CABINET_CONTROLS = ['up', 'down', 'left', 'right', 'a', 'b', 'start', 'coin', 'service'] as const;
export type CabinetControl = (typeof CABINET_CONTROLS)[number];

/** MAME's second coin slot. */
export const SECOND_COIN = 'Digit6';
/** Select's number in the standard layout. On a pad of unknown layout it may be any button. */
export const RAW_SELECT = 'PadButton8';

/** True for the named buttons of a gamepad, and for its numbered buttons and axes. */
export const isOnPad = (key: string): boolean => key.startsWith('Pad');

/** The default, which the manual prints. The launcher warns while it is in use. */
export const FACTORY_PIN = '0000';
export const PIN_PATTERN = /^\d{4,8}$/;

export const CONFIG_CHOICES = {
  machine: ['auto', ...MODEL_IDS],
  display: DISPLAYS,
  rotation: [0, 90, 180, 270],
  language: ['auto', ...LANGUAGES],
} as const;

/** The least and the most of each whole number. */
export const CONFIG_RANGES = {
  overscan: [0, 15],
  volume: [0, 100],
  coinsPerCredit: [0, 9],
  idleSeconds: [10, 3600],
  countdownSeconds: [3, 60],
  menuSeconds: [5, 600],
  serviceSeconds: [30, 3600],
  programSeconds: [120, 7200],
} as const;

type WholeNumber = v.OptionalSchema<v.GenericSchema<number>, number>;
type KeyList = v.OptionalSchema<v.GenericSchema<string[]>, () => string[]>;

function wholeNumber(name: keyof typeof CONFIG_RANGES, usual: number): WholeNumber {
  const [least, most] = CONFIG_RANGES[name];
  return v.optional(
    v.pipe(v.number(), v.integer(), v.minValue<number, number>(least), v.maxValue<number, number>(most)),
    usual,
  );
}

/** Each key is a `KeyboardEvent.code`, one of `PAD_KEYS`, or a numbered button or axis of a pad. */
const keyList = (...usual: string[]): KeyList =>
  v.optional(v.pipe(v.array(v.pipe(v.string(), v.nonEmpty())), v.nonEmpty()), () => [...usual]);

/** The first key of each control is MAME's. No pad button opens the service menu, since visitors hold the pad. */
const KEYS = v.object({
  up: keyList('ArrowUp', 'PadUp'),
  down: keyList('ArrowDown', 'PadDown'),
  left: keyList('ArrowLeft', 'PadLeft'),
  right: keyList('ArrowRight', 'PadRight'),
  a: keyList('ControlLeft', 'Enter', 'Space', 'PadA'),
  b: keyList('AltLeft', 'Escape', 'PadB'),
  start: keyList('Digit1', 'PadStart'),
  coin: keyList('Digit5', SECOND_COIN, 'PadSelect'),
  service: keyList('F2'),
});

/** The one definition of a valid setting, for the file, the service menu's changes and the page. */
export const CONFIG_SCHEMA = v.object({
  /** Ids in menu order. One that the collection lacks is kept, and passed over. */
  games: v.optional(v.union([v.literal('all'), v.pipe(v.array(v.string()), v.nonEmpty())]), 'all'),
  /** By game, as a record spells them. */
  options: v.optional(v.record(v.string(), v.string()), () => ({})),
  machine: v.optional(v.picklist(CONFIG_CHOICES.machine), 'auto'),
  display: v.optional(v.picklist(CONFIG_CHOICES.display), 'sharp'),
  rotation: v.optional(v.picklist(CONFIG_CHOICES.rotation), 0),
  overscan: wholeNumber('overscan', 0),
  language: v.optional(v.picklist(CONFIG_CHOICES.language), 'auto'),
  volume: wholeNumber('volume', 60),
  music: v.optional(v.boolean(), false),
  attractSound: v.optional(v.boolean(), false),
  /** 0 is free play. */
  coinsPerCredit: wholeNumber('coinsPerCredit', 0),
  /** How long a game is left alone before the countdown starts. */
  idleSeconds: wholeNumber('idleSeconds', 90),
  countdownSeconds: wholeNumber('countdownSeconds', 15),
  /** How long the game menu, the initials and a score table wait for a visitor. */
  menuSeconds: wholeNumber('menuSeconds', 30),
  /** How long the service menu stays open with nobody using it. */
  serviceSeconds: wholeNumber('serviceSeconds', 180),
  /** The longest run of a program, which might otherwise never end. */
  programSeconds: wholeNumber('programSeconds', 1800),
  keys: v.optional(KEYS, {}),
  pin: v.optional(v.pipe(v.string(), v.regex(PIN_PATTERN)), FACTORY_PIN),
});

export type CabinetConfig = v.InferOutput<typeof CONFIG_SCHEMA>;

export const DEFAULT_CONFIG: CabinetConfig = v.parse(CONFIG_SCHEMA, {});
