import {
  BufferImageSource,
  Geometry,
  getTestContext,
  GlProgram,
  RenderTarget,
  Shader,
  State,
  TextureSource,
  UniformGroup,
} from 'pixi.js';
import type { Frame } from '../../video/frame.ts';
import { HEIGHT, WIDTH } from '../../video/geometry.ts';
import { paletteAt } from '../../video/rasters.ts';
import type { Layout } from './layout.ts';
import { canvasSize, type Painter } from './painter.ts';
import { createRenderer, type Renderer } from './renderer.ts';
import { BLENDED, PALETTE, TUBE, VERTEX } from './shaders.ts';

/** A scanline's row of the palette texture holds sixteen colours, and then its border. */
const PALETTE_SIZE = 17;

const createShader = (fragment: string, resources: Record<string, unknown>): Shader =>
  new Shader({ glProgram: GlProgram.from({ vertex: VERTEX, fragment }), resources });

function runsOnProcessor(context: WebGL2RenderingContext): boolean {
  const names = context.getExtension('WEBGL_debug_renderer_info');
  const name = String(context.getParameter(names?.UNMASKED_RENDERER_WEBGL ?? context.RENDERER));
  return /swiftshader|llvmpipe|softpipe|software|basic render/i.test(name);
}

/** Paints with pixi.js: the index texture goes through the palette shader, and then through the display's own. */
export class ShaderPainter implements Painter {
  private readonly pixels = new Uint8Array(WIDTH * HEIGHT);
  private readonly colours = new Uint8Array(PALETTE_SIZE * HEIGHT * 4).fill(255);
  private readonly indices = new BufferImageSource({
    resource: this.pixels,
    width: WIDTH,
    height: HEIGHT,
    format: 'r8unorm',
    scaleMode: 'nearest',
    alphaMode: 'no-premultiply-alpha',
  });
  private readonly palette = new BufferImageSource({
    resource: this.colours,
    width: PALETTE_SIZE,
    height: HEIGHT,
    format: 'rgba8unorm',
    alphaMode: 'no-premultiply-alpha',
  });
  private readonly picture = new TextureSource({ width: WIDTH, height: HEIGHT, scaleMode: 'linear' });
  private readonly pictureTarget = new RenderTarget({ colorTextures: [this.picture] });
  private readonly measures = new UniformGroup({
    scale: { type: 'vec2<f32>', value: [1, 1] },
    reach: { type: 'vec2<f32>', value: [1, 1] },
  });
  private readonly shaders = {
    whole: createShader(PALETTE, { indices: this.indices, palette: this.palette }),
    blended: createShader(BLENDED, { picture: this.picture, measures: this.measures }),
    tube: createShader(TUBE, { picture: this.picture, palette: this.palette, measures: this.measures }),
  };
  /** One triangle that covers the whole target. */
  private readonly geometry = new Geometry({ attributes: { corner: [-1, -1, 3, -1, -1, 3] } });
  private readonly state = Object.assign(new State(), { blend: false });

  private constructor(
    readonly canvas: HTMLCanvasElement,
    private readonly renderer: Renderer,
    private readonly hasGpu: boolean,
  ) {}

  /** Gives nothing where the browser has no WebGL 2. */
  static async create(): Promise<ShaderPainter | undefined> {
    const canvas = Object.assign(document.createElement('canvas'), { width: WIDTH, height: HEIGHT });
    const context = canvas.getContext('webgl2', { alpha: false, antialias: false, depth: false, stencil: true });
    if (!context) return undefined;
    return new ShaderPainter(canvas, await createRenderer(canvas, context), !runsOnProcessor(context));
  }

  /** Without a GPU a shader is too slow for a large flat picture, and its two samples are too few for a reduction. */
  suits({ style, picture }: Layout): boolean {
    return style !== 'blended' || (this.hasGpu && picture.width >= WIDTH && picture.height >= HEIGHT);
  }

  paint(frame: Frame, layout: Layout): void {
    const { renderer, shaders } = this;
    // The news of a loss comes a little later, and brings a redraw.
    if (renderer.context.isLost) return;
    const { width, height } = canvasSize(layout);
    if (this.canvas.width !== width || this.canvas.height !== height) renderer.resize(width, height);
    this.pixels.set(frame.pixels);
    this.indices.update();
    for (let line = 0; line < HEIGHT; line++) {
      const { colours, border } = paletteAt(frame, line);
      for (let entry = 0; entry < PALETTE_SIZE; entry++)
        this.colours.set(colours[entry] ?? border, 4 * (line * PALETTE_SIZE + entry));
    }
    this.palette.update();

    if (layout.style !== 'whole') {
      const { picture, painted } = layout;
      Object.assign(this.measures.uniforms, {
        scale: [picture.width / WIDTH, picture.height / HEIGHT],
        reach: [painted.width / picture.width, painted.height / picture.height],
      });
      this.draw(shaders.whole, this.pictureTarget);
    }
    this.draw(shaders[layout.style], renderer.view.renderTarget);
  }

  destroy(): void {
    this.renderer.destroy();
    for (const shader of Object.values(this.shaders)) shader.destroy();
    // pixi.js keeps a second context open, unless the build has trimmed it.
    getTestContext()?.getExtension('WEBGL_lose_context')?.loseContext();
  }

  private draw(shader: Shader, target: RenderTarget): void {
    this.renderer.renderTarget.bind({ target, clear: false });
    this.renderer.encoder.draw({ geometry: this.geometry, shader, state: this.state });
  }
}
