/** `lowrez-patience/web`: a machine in a page. */
export type { Display, DisplaySettings } from '../../emu/video/display.ts';
export { openBrowserDisk } from '../../emu/web/browser-disk.ts';
export { BrowserHost, type BrowserOptions } from '../../emu/web/host.ts';
export type { RecorderControls } from '../../emu/web/recorder/controls.ts';
export { recordProgram, type Recording, type RecordOptions } from '../../emu/web/recorder/record-program.ts';
