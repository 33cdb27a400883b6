/** The address bar, and the tab's own memory of its game, which the browser keeps with the address over a reload. */
import * as v from 'valibot';
import { BOOKMARK, type Bookmark } from '../programs/host.ts';

/** Set while the address bar shows a link for the player to copy. */
let addressBeforeLink: string | undefined;

export const readBookmark = (): Bookmark | undefined => (v.is(BOOKMARK, history.state) ? history.state : undefined);

export function setBookmark(bookmark: Bookmark | undefined): void {
  history.replaceState(bookmark, '');
}

export function showLink(link: string): void {
  addressBeforeLink ??= location.href;
  history.replaceState(history.state, '', link);
}

export function hideLink(): void {
  if (addressBeforeLink) history.replaceState(history.state, '', addressBeforeLink);
  addressBeforeLink = undefined;
}

export function forgetLink(): void {
  hideLink();
  const address = new URL(location.href);
  for (const name of ['game', 'deal', 'options']) address.searchParams.delete(name);
  address.hash = '';
  if (address.href !== location.href) history.replaceState(history.state, '', address);
}
