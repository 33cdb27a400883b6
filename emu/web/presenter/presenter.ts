import { MODELS } from '../../machines/model.ts';
import type { Display, DisplaySettings } from '../../video/display.ts';
import { hardwareFrame, type Frame } from '../../video/frame.ts';
import { rect, type Point, type Rect } from '../../video/geometry.ts';
import { OVERLAY } from '../unseen.ts';
import { Border } from './border.ts';
import { CanvasPainter } from './canvas-painter.ts';
import {
  deviceToPicture,
  fitBesideButtons,
  fitPicture,
  isTall,
  pictureToDevice,
  type Layout,
  type SideRoom,
} from './layout.ts';
import { Pacing } from './pacing.ts';
import { place } from './placement.ts';
import { ShaderKeeper } from './shader-keeper.ts';
import { measureViewport, watchViewport, type Viewport } from './viewport.ts';

export interface PresenterListener {
  /** The picture moved or changed size. */
  onLayout(): void;
  /** Something went wrong, and the presenter has worked round it. */
  onFault(cause: string): void;
}

/** Shows frames in a container. It keeps the last one, and draws it again whenever the browser needs that. */
export interface Presenter {
  configure(settings: DisplaySettings): void;
  /** Draws at once. Call it inside an animation frame. */
  show(frame: Frame): void;
  /** The picture without its border, in client CSS pixels. */
  screenRect(): Rect;
  /** The room for side buttons in the same units, if any is kept. */
  sideRoom(): SideRoom | undefined;
  /** True if the container is taller than it is wide, as the player sees it. */
  readonly isTall: boolean;
  /** The framebuffer pixel under a client point. It may lie outside the picture. */
  toPicture(clientX: number, clientY: number): Point;
  /** From fractional framebuffer coordinates to client CSS pixels. */
  toClient(point: Point): Point;
  /** The configured display, or `tv` where `crt` cannot be shown. */
  readonly effectiveDisplay: Display;
  destroy(): void;
}

/** The container may be any positioned element. */
export async function createPresenter(
  container: HTMLElement,
  listener: PresenterListener,
  keepsSideRoom = false,
): Promise<Presenter> {
  const presenter = new ScreenPresenter(container, listener, keepsSideRoom);
  await presenter.start();
  return presenter;
}

const inCssPixels = ({ x, y, width, height }: Rect, ratio: number): Rect =>
  rect(x / ratio, y / ratio, width / ratio, height / ratio);

class ScreenPresenter implements Presenter {
  private settings: DisplaySettings = { display: 'sharp', rotation: 0, overscan: 0 };
  /** As the hardware holds it. */
  private frame?: Frame;
  private isUpright = false;
  private viewport?: Viewport;
  private tooSlowForCrt = false;
  /** The viewport and layout that the canvas was last placed for. */
  private placed = '';
  private readonly stage = document.createElement('div');
  private readonly border = new Border(this.stage);
  private readonly life = new AbortController();
  private readonly canvasPainter = new CanvasPainter(() => this.draw());
  private readonly pacing = new Pacing(() => this.giveUpCrt());
  private readonly shaders = new ShaderKeeper(
    () => this.draw(),
    (cause) => this.listener.onFault(cause),
  );

  constructor(
    private readonly container: HTMLElement,
    private readonly listener: PresenterListener,
    private readonly keepsSideRoom: boolean,
  ) {}

  async start(): Promise<void> {
    await this.shaders.start();
    Object.assign(this.stage.style, OVERLAY, { overflow: 'hidden' });
    this.container.prepend(this.stage);
    const redrawIfMoved = (): void => {
      if (JSON.stringify(this.measure()) !== this.placed) this.draw();
    };
    watchViewport(this.stage, redrawIfMoved, this.life.signal);
  }

  get effectiveDisplay(): Display {
    const { display } = this.settings;
    return display === 'crt' && (this.tooSlowForCrt || !this.shaders.painter) ? 'tv' : display;
  }

  get isTall(): boolean {
    return isTall(this.measure().area, this.settings);
  }

  configure(settings: DisplaySettings): void {
    const newlyChosen = settings.display !== this.settings.display;
    this.settings = { ...settings };
    if (newlyChosen) this.tooSlowForCrt = false;
    this.draw();
    if (newlyChosen && this.effectiveDisplay !== settings.display && !this.shaders.recovering) {
      this.listener.onFault('The crt display needs WebGL 2, so tv is shown instead.');
    }
  }

  show(frame: Frame): void {
    const { pixels, palette, rasters } = hardwareFrame(frame);
    this.isUpright = frame.upright ?? false;
    // A copy, as the machine may draw in its pixels again before they are next needed.
    const kept = this.frame?.pixels ?? new Uint8Array(pixels.length);
    kept.set(pixels);
    this.frame = { pixels: kept, palette, rasters };
    if (this.effectiveDisplay === 'crt') this.pacing.frameDrawn();
    this.draw();
  }

  screenRect(): Rect {
    const { ratio, layout } = this.measure();
    return inCssPixels(layout.screen, ratio);
  }

  sideRoom(): SideRoom | undefined {
    if (!this.keepsSideRoom) return undefined;
    const { ratio, layout } = this.measure();
    return layout.side && { ...layout.side, ...inCssPixels(layout.side, ratio) };
  }

  toPicture(clientX: number, clientY: number): Point {
    const { ratio, layout } = this.measure();
    const { x, y } = deviceToPicture(layout, { x: clientX * ratio, y: clientY * ratio });
    // A point on the line between two pixels belongs to the second, whatever the rounding errors.
    return { x: Math.floor(x + 1e-6), y: Math.floor(y + 1e-6) };
  }

  toClient(point: Point): Point {
    const { ratio, layout } = this.measure();
    const { x, y } = pictureToDevice(layout, point);
    return { x: x / ratio, y: y / ratio };
  }

  destroy(): void {
    this.life.abort();
    this.shaders.destroy();
    this.stage.remove();
  }

  private measure(): Viewport & { layout: Layout & { side?: SideRoom } } {
    const measured = measureViewport(this.stage);
    // A hidden container has no size, and will most likely come back as it was.
    if (!this.viewport || measured.area.width > 0) this.viewport = measured;
    const { viewport } = this;
    const model = MODELS[this.frame?.palette.machine ?? 'st'];
    const { area, ratio, scale } = viewport;
    const settings = { ...this.settings, display: this.effectiveDisplay };
    const fit = (room: Rect): Layout => fitPicture(room, settings, model, this.isUpright);
    return { ...viewport, layout: this.keepsSideRoom ? fitBesideButtons(area, ratio * scale, fit) : fit(area) };
  }

  private draw(): void {
    const { frame, stage } = this;
    if (!frame || this.life.signal.aborted) return;
    const measures = this.measure();
    const { layout, area, origin, ratio, scale } = measures;
    const painter = this.shaders.painter?.suits(layout) ? this.shaders.painter : this.canvasPainter;
    painter.paint(frame, layout);
    const put = (canvas: HTMLCanvasElement, where: Layout): void =>
      place(canvas, where, { x: origin.x / scale, y: origin.y / scale }, ratio * scale);
    const isNew = painter.canvas !== stage.lastChild;
    if (isNew) stage.replaceChildren(painter.canvas);
    this.border.paint(frame, layout, area, put);

    const placed = JSON.stringify(measures);
    if (placed === this.placed && !isNew) return;
    this.placed = placed;
    put(painter.canvas, layout);
    this.listener.onLayout();
  }

  private giveUpCrt(): void {
    if (this.effectiveDisplay !== 'crt') return;
    this.tooSlowForCrt = true;
    this.draw();
    this.listener.onFault('This device is too slow for the crt display, so tv is shown instead.');
  }
}
