import { ShaderPainter } from './shader-painter.ts';

const FIRST_RETRY_MILLISECONDS = 500;
const SLOWEST_RETRY_MILLISECONDS = 60_000;
/** A browser allows a page about 16 contexts, and takes the oldest away to make another. */
const MOST_KEEPERS = 8;

const keepers = new Set<ShaderKeeper>();

/** Keeps a shader painter alive. A browser may never restore a lost context, so a new one replaces it. */
export class ShaderKeeper {
  /** Missing while there is no working context. */
  painter?: ShaderPainter;
  private retry?: ReturnType<typeof setTimeout>;
  private destroyed = false;

  constructor(
    private readonly onChange: () => void,
    private readonly onFault: (cause: string) => void,
  ) {}

  /** Whether a context was lost and another is being sought. */
  get recovering(): boolean {
    return this.retry !== undefined;
  }

  async start(): Promise<void> {
    if (!keepers.has(this) && keepers.size >= MOST_KEEPERS) return;
    keepers.add(this);
    const painter = await ShaderPainter.create().catch((error: unknown) => {
      this.onFault(`WebGL failed to start: ${String(error)}`);
    });
    if (!painter) return;
    if (this.destroyed) return painter.destroy();
    this.painter = painter;
    painter.canvas.addEventListener('webglcontextlost', () => this.replace(), { once: true });
  }

  destroy(): void {
    this.destroyed = true;
    keepers.delete(this);
    clearTimeout(this.retry);
    this.drop();
  }

  private drop(): void {
    this.painter?.destroy();
    this.painter = undefined;
  }

  private replace(): void {
    if (this.destroyed) return;
    this.drop();
    this.retryAfter(FIRST_RETRY_MILLISECONDS);
    this.onChange();
    this.onFault('The WebGL context was lost.');
  }

  private retryAfter(milliseconds: number): void {
    this.retry = setTimeout(async () => {
      await this.start();
      if (this.destroyed) return;
      if (!this.painter) return this.retryAfter(Math.min(2 * milliseconds, SLOWEST_RETRY_MILLISECONDS));
      this.retry = undefined;
      this.onChange();
    }, milliseconds);
  }
}
