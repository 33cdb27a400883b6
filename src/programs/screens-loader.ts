export type Screens = typeof import('./screens.ts');

let screens: Screens | undefined;

export const loadedScreens = (): Screens | undefined => screens;

/** For a host that cannot wait, and has imported them itself. */
export function provideScreens(loaded: Screens): void {
  screens = loaded;
}

export const loadScreens = async (): Promise<Screens> => (screens ??= await import('./screens.ts'));
