/** Each system's desktop is fetched only where it is shown. */
import { MODELS } from '../../../emu/machines/model.ts';
import { DESKTOP_MACHINE } from '../routes.ts';
import type { DesktopModule, SystemName } from './system-desktop.ts';

const IMPORTS: Record<SystemName, () => Promise<DesktopModule>> = {
  gem: () => import('./gem/gem-desktop.ts'),
  dos: () => import('./dos/dos-desktop.ts'),
};

const loaded: Partial<Record<SystemName, DesktopModule>> = {};

export const loadedDesktop = (name: SystemName): DesktopModule | undefined => loaded[name];

export const loadDesktop = async (name: SystemName): Promise<DesktopModule> => (loaded[name] ??= await IMPORTS[name]());

/** Fetches the desktop that the machine setting leads to. */
export const preloadDesktop = (setting: unknown): Promise<DesktopModule> =>
  loadDesktop((Object.values(MODELS).find(({ id }) => id === setting) ?? MODELS[DESKTOP_MACHINE]).system);

/** For a host that cannot wait, and has imported them itself. */
export function provideDesktops(desktops: Record<SystemName, DesktopModule>): void {
  Object.assign(loaded, desktops);
}
