/** The collection with no browser: the same machine and the same pixels. */
import { Machine, type MachineOptions } from '../../emu/machine.ts';
import type { Collection } from '../collection/collection.ts';
import type { Solvers } from '../engine/solvers.ts';
import { gameOfRequest, perform } from '../engine/tasks.ts';
import { provideDesktops } from './desktop/desktop-loader.ts';
import * as dos from './desktop/dos/dos-desktop.ts';
import * as gem from './desktop/gem/gem-desktop.ts';
import type { Host } from './host.ts';
import type { Launch } from './launch.ts';
import { Patience } from './patience.ts';
import * as screens from './screens.ts';
import { provideScreens } from './screens-loader.ts';

provideScreens(screens);
provideDesktops({ gem, dos });

/** Answers on the spot. It does not look ahead for the next deal, so new deals come from the shipped ones. */
export const immediateSolvers = (collection: Collection): Solvers => ({
  ask(task, request, done) {
    if (task !== 'find') done(perform(collection.part(gameOfRequest(request), 'engine'), task, request));
    return () => {};
  },
});

/** A host whose date and seed never change, and that has no screen, files or clipboard. */
export const headlessHost = (collection: Collection, changes: Partial<Host> = {}): Host => ({
  collection,
  seed: 1,
  language: 'en',
  solvers: immediateSolvers(collection),
  isHidden: () => false,
  // A test or a screenshot must fail, and not show our apology.
  moduleFailed(error) {
    throw error;
  },
  today: () => '2026-01-01',
  prefersReducedMotion: () => false,
  setDisplay: () => {},
  shownDisplay: () => undefined,
  toggleFullScreen: () => {},
  saveFile: () => {},
  savePicture: () => {},
  chooseFile: () => {},
  copyLink: (_suffix, done) => done(false),
  forgetLink: () => {},
  setBookmark: () => {},
  played: () => {},
  mayLoseDisk: () => false,
  ...changes,
});

export interface HeadlessOptions extends Omit<MachineOptions, 'model'> {
  readonly host?: Partial<Host>;
}

export function startHeadless(
  collection: Collection,
  launch: Launch = {},
  { host, ...options }: HeadlessOptions = {},
): { machine: Machine; app: Patience } {
  const machine = new Machine(options);
  return { machine, app: machine.run(() => new Patience(machine, headlessHost(collection, host), launch)) };
}
