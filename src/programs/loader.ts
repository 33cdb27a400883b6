import type { Collection, PartName } from '../collection/collection.ts';
import { t, type Phrase, type Words } from '../text/phrase.ts';
import type { Scene } from '../ui/scene.ts';
import type { Stage } from '../ui/stage.ts';
import { loadedScreens, loadScreens, type Screens } from './screens-loader.ts';
import { isLanguageLoaded, loadLanguage } from '../text/catalogues.ts';
import { describeFailure, ModuleError } from '../collection/module-error.ts';

const LOADING: Scene = { id: 'loading', title: t('Loading…'), targets: () => [], draw: () => {} };

/** Fetches parts of the collection. The screen stays as it is meanwhile, with a busy pointer, and takes no presses. */
export class Loader {
  /** Those of every game that has been asked for, to be fetched again for another language. */
  private readonly messageFolders = new Set<string>();
  /** Those that could not be fetched are not tried again, and English shows in their place. */
  private readonly failedLanguages = new Set<string>();
  private readonly prefetched = new Set<string>();
  private underWay = 0;
  private afterwards: (() => void)[] = [];

  constructor(
    private readonly stage: Stage,
    private readonly collection: Collection,
    private readonly onFailure: (trouble: Phrase) => void,
  ) {}

  get waiting(): boolean {
    return this.underWay > 0;
  }

  /** Calls `done` at once if the parts are here, and not at all if they cannot be had or the player goes back. */
  load(ids: readonly string[], parts: readonly PartName[], done: () => void): void {
    const { collection } = this;
    const { language } = this.stage.preferences();
    const missing = ids.filter((id) => !collection.isLoaded(id, parts));
    // The messages of guides and of READ.MEs are parts of the catalogue of their own, named as theirs are.
    const folders = [
      ...ids.flatMap((id) => collection.messageFolders(id)),
      ...parts.filter((part) => part === 'guide' || part === 'readme'),
    ];
    for (const folder of folders) this.messageFolders.add(folder);
    if (missing.length === 0 && (isLanguageLoaded(language, folders) || this.failedLanguages.has(language)))
      return done();
    // English will do if only the messages cannot be had.
    const messages = loadLanguage(language, folders).catch(() => {});
    const loading = Promise.all([messages, ...missing.map((id) => collection.load(id, parts))]);
    this.hold(loading, collection.listing(missing.at(0) ?? ids[0])?.name ?? '', done);
  }

  /** Fetches the player's language, if it has changed. English shows until it comes. */
  followLanguage(): void {
    const { language } = this.stage.preferences();
    const folders = [...this.messageFolders];
    if (isLanguageLoaded(language, folders) || this.failedLanguages.has(language)) return;
    this.wait(loadLanguage(language, folders), (hasLoaded) => {
      if (hasLoaded || this.failedLanguages.has(language)) return;
      this.failedLanguages.add(language);
      this.onFailure(t('The language could not be loaded. Check the connection, and load the page again.'));
    });
  }

  withScreens(use: (screens: Screens) => void): void {
    const screens = loadedScreens();
    const { language } = this.stage.preferences();
    this.messageFolders.add('screens');
    if (screens && (isLanguageLoaded(language, ['screens']) || this.failedLanguages.has(language))) return use(screens);
    const messages = loadLanguage(language, ['screens']).catch(() => {});
    this.hold(Promise.all([loadScreens(), messages]), t('A part of the program'), () => use(loadedScreens()!));
  }

  /** Always calls `use`: without the screens if they or the finale cannot be had, or if the player will not wait. */
  withFinale(id: string, use: (screens?: Screens) => void): void {
    const { stage, collection } = this;
    if (loadedScreens() && collection.isLoaded(id, ['finale'])) return use(loadedScreens());
    const goOn = (hasLoaded = false): void => {
      if (!stage.scenes.includes(scene)) return;
      stage.close(scene);
      use(hasLoaded ? loadedScreens() : undefined);
    };
    const scene: Scene = { ...LOADING, anyInput: goOn };
    stage.open(scene);
    this.wait(Promise.all([loadScreens(), collection.load(id, ['finale'])]), goOn);
  }

  /** Fetches a game's guide, its finale and the later screens unseen. A failure is reported only when one of them is wanted. */
  prefetch(id: string): void {
    const { language, settings } = this.stage.preferences();
    const key = `${id} ${language}`;
    if (this.prefetched.has(key)) return;
    this.prefetched.add(key);
    const messages = loadLanguage(language, ['screens', 'guide']);
    void Promise.allSettled([
      loadScreens().then(({ preloadDesktop }) => preloadDesktop(settings?.machine)),
      this.collection.load(id, ['guide', 'finale']),
      this.collection.loadMusic(id),
      messages,
    ]);
  }

  /** Calls `then` once nothing is being loaded, which may be at once. */
  whenDone(then: () => void): void {
    if (this.waiting) this.afterwards.push(then);
    else then();
  }

  /** Brings the end of some loading into the machine, on a tick like any other event. */
  wait(loading: Promise<unknown>, done: (hasLoaded: boolean, cause?: unknown) => void): void {
    this.underWay++;
    const finish =
      (hasLoaded: boolean) =>
      (cause: unknown): void =>
        void this.stage.machine.after(0, () => {
          this.underWay--;
          done(hasLoaded, cause);
          if (!this.waiting) for (const then of this.afterwards.splice(0)) then();
        });
    loading.then(finish(true), finish(false));
  }

  private hold(loading: Promise<unknown>, name: Words, done: () => void): void {
    const { stage } = this;
    const { mouse } = stage.machine;
    const scene: Scene = {
      ...LOADING,
      rasters: () => stage.scenes.at(-2)?.rasters?.(),
      back: () => stage.scenes[0].id !== 'blank' && stage.close(scene),
      closed: () => void (mouse.shape = 'arrow'),
    };
    stage.open(scene);
    mouse.shape = 'busy';
    this.wait(loading, (hasLoaded, cause) => {
      if (!stage.scenes.includes(scene)) return;
      // A box that opened meanwhile, such as a warning, goes with it.
      stage.close(scene);
      if (hasLoaded) done();
      else if (cause instanceof ModuleError) this.onFailure(describeFailure({ name }, cause));
      else this.onFailure(t('{name} could not be loaded. Check the connection, and load the page again.', { name }));
    });
  }
}
