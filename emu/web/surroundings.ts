/** A container that takes this much of the window each way counts as filling it, whatever its margins. */
const NEARLY_ALL = 0.9;

function coversWindow(container: HTMLElement): boolean {
  const { body, documentElement } = document;
  const { width, height } = container.getBoundingClientRect();
  const isLarge = width >= NEARLY_ALL * innerWidth && height >= NEARLY_ALL * innerHeight;
  return container === body || (isLarge && NEARLY_ALL * documentElement.scrollHeight <= innerHeight);
}

/** How much of the page a host may treat as its own. */
export class Surroundings {
  /** Nothing else in this window wants the keys. The window may still be a frame in another page. */
  fillsWindow = false;
  private readonly isFramed = window.top !== window;

  constructor(
    readonly container: HTMLElement,
    private readonly fillsPage: boolean | undefined,
  ) {
    this.measure();
  }

  get ownsPage(): boolean {
    return this.fillsWindow && !this.isFramed;
  }

  /** The element inside the container that has the focus, or the container itself. */
  get focused(): Element | undefined {
    const { activeElement } = this.container.getRootNode() as Partial<DocumentOrShadowRoot>;
    return activeElement && this.container.contains(activeElement) ? activeElement : undefined;
  }

  /** Whether the player's keys and gamepads are meant for this host. */
  get hasFocus(): boolean {
    return (!this.isFramed || document.hasFocus()) && (this.fillsWindow || this.focused !== undefined);
  }

  /** Call when the container may have changed size. */
  measure(): void {
    this.fillsWindow = this.fillsPage ?? coversWindow(this.container);
  }
}
