import type { Bookmark } from '../../programs/host.ts';
import { failureNotice } from '../failure-notice.ts';
import { interfaceTo, type TestInterface } from '../test-interface.ts';
import { startSession, type Address, type Session } from './session.ts';

const GAME_ATTRIBUTES = ['game', 'deal', 'options', 'record'];
const SETTING_ATTRIBUTES = ['machine', 'display', 'language'];

/** The intrinsic width is for a flex row, a float and other places where a block is only as wide as its content. */
const STYLE =
  ':host{display:block;aspect-ratio:16/10;contain:size;contain-intrinsic-width:640px;min-width:0;max-width:100%;' +
  'overflow:clip;background:#000;-webkit-tap-highlight-color:transparent;-webkit-touch-callout:none}' +
  // The side buttons go under the picture.
  '@media(pointer:coarse){:host{aspect-ratio:5/4}}' +
  ':host([hidden]){display:none}' +
  ':host(:focus-within){outline:auto}' +
  ':host>div{position:relative;width:100%;height:100%}' +
  '.notice{position:absolute;inset:0;margin:0;padding:1em;background:#000;color:#fff;font:16px/1.5 monospace;' +
  'white-space:pre-line;overflow-wrap:anywhere}';

/** `<lowrez-game>`. Its members are `#private`, since a page or a framework may put properties on an element. */
export class LowrezGame extends HTMLElement {
  static readonly observedAttributes = [...GAME_ATTRIBUTES, ...SETTING_ATTRIBUTES];

  readonly lowrez: TestInterface = interfaceTo(
    () => this.#session,
    () => this.#idle(),
  );
  readonly #screen = document.createElement('div');
  /** Present from when a session begins to start until it is stopped. */
  #life?: AbortController;
  #starting: Promise<void> = Promise.resolve();
  #session?: Session;
  /** The attributes that were last acted on. */
  #shown = { game: '', settings: '' };
  /** Takes the element back to its game if it is removed and added again. */
  #bookmark?: Bookmark;

  constructor() {
    super();
    const root = this.attachShadow({ mode: 'open', delegatesFocus: true });
    // Unlike a style element, this is allowed under any Content-Security-Policy.
    const sheet = new CSSStyleSheet();
    sheet.replaceSync(STYLE);
    root.adoptedStyleSheets = [sheet];
    root.append(this.#screen);
  }

  connectedCallback(): void {
    this.#updateSoon();
  }

  disconnectedCallback(): void {
    this.#updateSoon();
  }

  attributeChangedCallback(): void {
    this.#updateSoon();
  }

  /** A move is a removal and an insertion, and attributes often change together. Only the result counts. */
  #updateSoon(): void {
    queueMicrotask(() => this.#update());
  }

  #update(): void {
    if (!this.isConnected) return this.#stop();
    const before = this.#shown;
    this.#shown = { game: this.#query(GAME_ATTRIBUTES), settings: this.#query(SETTING_ATTRIBUTES) };
    const { game, settings } = this.#shown;
    if (game !== before.game) this.#bookmark = undefined;
    else if (this.#life && settings === before.settings) return;
    else if (this.#session) return this.#session.changeSettings(`?${before.settings}`, `?${settings}`);

    const hadFocus = this.#session?.browser.surroundings.hasFocus ?? false;
    this.#stop();
    const { signal } = (this.#life = new AbortController());
    const address = { search: `?${game}&${settings}`, hash: this.#query(['record']) };
    this.#starting = this.#start(address, signal, hadFocus);
    this.#starting.catch((cause: unknown) => {
      if (signal.aborted) return;
      this.#screen.append(failureNotice(cause));
      reportError(cause);
    });
  }

  async #start(address: Address, signal: AbortSignal, hadFocus: boolean): Promise<void> {
    const remember = (bookmark: Bookmark | undefined): void => void (this.#bookmark = bookmark);
    const session = await startSession(this.#screen, address, { bookmark: this.#bookmark, remember }, signal);
    if (signal.aborted) return;
    this.#session = session;
    if (hadFocus && document.activeElement === document.body) session?.browser.focus();
  }

  #stop(): void {
    this.#life?.abort();
    this.#life = this.#session = undefined;
    this.#screen.replaceChildren();
  }

  #query(names: readonly string[]): string {
    const pairs = names.map((name) => [name, this.getAttribute(name) ?? '']);
    return String(new URLSearchParams(pairs.filter(([, value]) => value.trim() !== '')));
  }

  async #idle(): Promise<void> {
    this.#update();
    const starting = this.#starting;
    await starting;
    await this.#session?.browser.idle();
    if (starting !== this.#starting) await this.#idle();
  }
}
