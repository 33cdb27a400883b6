/** The screens that playing a game does not need. The page fetches them when the first is wanted. */
export { Celebration } from '../cards/screen/celebration.ts';
export { offerImport } from './boxes/import-disk.ts';
export { ScoresWindow } from './boxes/scores-window.ts';
export { FinaleScene } from './play/finale-scene.ts';
export { showResult } from './play/result.ts';
export { StatisticsWindow } from './boxes/statistics-window.ts';
export { preloadDesktop } from './desktop/desktop-loader.ts';
export { Desktop } from './desktop/desktop.ts';
export { GuideScene } from './guide/guide-scene.ts';
export { DesktopProgram } from './program/desktop-program.ts';
export { startUp } from './start-up.ts';
export { SuiteMenu } from './suite-menu.ts';
export { showTitle } from './title.ts';
