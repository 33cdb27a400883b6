/** embed.js, which defines `<lowrez-game>`. */
// First, as in the app, so that it comes first in the chunk that they share.
import '../failure-notice.ts';
import { LowrezGame } from './element.ts';

declare global {
  interface HTMLElementTagNameMap {
    'lowrez-game': LowrezGame;
  }
}

// A page may load the script twice, by two addresses.
if (!customElements.get('lowrez-game')) customElements.define('lowrez-game', LowrezGame);
