import { download } from '../../emu/web/download.ts';
import type { BrowserHost } from '../../emu/web/host.ts';
import type { Solvers } from '../engine/solvers.ts';
import type { Host } from '../programs/host.ts';
import { t } from '../text/phrase.ts';
import { chooseLanguage } from '../text/languages.ts';
import { forgetLink, hideLink, readBookmark, setBookmark, showLink } from './address.ts';
import { chooseFile, type Inbox } from './files.ts';
import type { Collection } from '../collection/collection.ts';

const NO_SCREENSHOT = t(
  'The screenshot was not saved, as a part of the program could not be loaded. Reload the page and try again.',
);
const NO_LINK = t('The link could not be copied.');

/** As `2026-12-25 14:05`. */
export function localTime(): string {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace('T', ' ');
}

/** Where the clipboard is out of reach, the link is shown for the player to copy: in the address bar, if that is ours. */
async function copyLink(browser: BrowserHost, link: string, done: (copied: boolean) => void): Promise<void> {
  let copied = true;
  try {
    await navigator.clipboard.writeText(link);
  } catch {
    if (!browser.surroundings.ownsPage) return (await import('./link-box.ts')).showLinkBox(browser, link);
    showLink(link);
    copied = false;
  }
  browser.act(() => done(copied));
}

/** The browser's side of what the programs ask for. Links lead to `site`. */
export function pageHost(
  collection: Collection,
  browser: BrowserHost,
  solvers: Solvers,
  inbox: Inbox,
  site = location.href.split(/[?#]/)[0],
): Host {
  const { container, fillsWindow } = browser.surroundings;
  const reducedMotion = matchMedia('(prefers-reduced-motion: reduce)');
  let isPersistent = false;
  let persisting: Promise<unknown> | undefined;
  const toggleFullScreen = (): void => {
    const whole = fillsWindow ? document.documentElement : container;
    // A refusal leaves the window as it was, which is all that there is to say about it.
    (document.fullscreenElement ? document.exitFullscreen() : whole.requestFullscreen()).catch(() => {});
  };
  return {
    collection,
    seed: crypto.getRandomValues(new Uint32Array(1))[0],
    language: chooseLanguage(navigator.languages),
    solvers,
    today: () => localTime().slice(0, 10),
    prefersReducedMotion: () => reducedMotion.matches,
    isHidden: () => document.hidden,
    setDisplay: (display) => browser.setDisplay({ display }),
    shownDisplay: () => browser.presenter.effectiveDisplay,
    toggleFullScreen: document.fullscreenEnabled ? toggleFullScreen : undefined,
    saveFile: download,
    savePicture(name, frame, format) {
      import('../../emu/pictures/formats.ts').then(
        ({ encodePicture }) => download(name, encodePicture(frame, format)),
        () => inbox.report(NO_SCREENSHOT),
      );
    },
    chooseFile: (kind) => chooseFile(inbox, kind, container),
    copyLink: (suffix, done) => void copyLink(browser, site + suffix, done).catch(() => inbox.report(NO_LINK)),
    forgetLink,
    bookmark: readBookmark(),
    setBookmark,
    played() {
      hideLink();
      // Not at start-up, since Firefox puts the question to the player. Plain HTTP has no storage manager.
      persisting ??= navigator.storage?.persist().then(
        (granted) => (isPersistent = granted),
        () => {},
      );
    },
    mayLoseDisk: () => !isPersistent,
  };
}
