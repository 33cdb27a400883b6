/** `lowrez-patience/web`: a machine in a page. */
export type { Display, DisplaySettings } from '../../emu/video/display.ts';
export { openBrowserDisk } from '../../emu/web/browser-disk.ts';
export { BrowserHost, type BrowserOptions } from '../../emu/web/host.ts';
