export type HowlerCore = typeof import('howler/dist/howler.core.min.js');

const GLOBALS = ['Howler', 'HowlerGlobal', 'Howl', 'Sound'];

/** Fetches howler, and takes back the globals that it sets: the page may have a howler of its own. */
export async function loadHowler(): Promise<HowlerCore> {
  const before = GLOBALS.map((name) => Reflect.get(window, name));
  const core = await import('howler/dist/howler.core.min.js');
  if (Reflect.get(window, 'Howler') === core.Howler) {
    GLOBALS.forEach((name, index) =>
      before[index] ? Reflect.set(window, name, before[index]) : Reflect.deleteProperty(window, name),
    );
  }
  // howler's own unlocking replaces the context, and its own suspending overlooks sounds that were stopped.
  core.Howler.autoUnlock = false;
  core.Howler.autoSuspend = false;
  return core;
}
