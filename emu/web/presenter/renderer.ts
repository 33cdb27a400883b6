import {
  AbstractRenderer,
  GCSystem,
  GlBufferSystem,
  GlContextSystem,
  GlEncoderSystem,
  GlGeometrySystem,
  GlLimitsSystem,
  GlRenderTargetSystem,
  GlShaderSystem,
  GlStateSystem,
  GlTextureSystem,
  GlUniformGroupSystem,
  RendererType,
  ViewSystem,
  type SystemConstructor,
  type WebGLOptions,
  type WebGLRenderer,
} from 'pixi.js';
// Lets pixi.js run under a Content-Security-Policy that forbids eval.
import 'pixi.js/unsafe-eval';

export type Renderer = Pick<WebGLRenderer, 'context' | 'view' | 'renderTarget' | 'encoder' | 'resize' | 'destroy'>;

/** Each extension costs a round trip to the GPU's process before the first frame, and the shaders need none. */
class PlainContextSystem extends GlContextSystem {
  protected override getExtensions(): void {
    this.extensions = { loseContext: this.gl.getExtension('WEBGL_lose_context') ?? undefined };
  }
}

/** In the order in which pixi.js starts them. */
const SYSTEMS = [
  ViewSystem,
  GCSystem,
  PlainContextSystem,
  GlLimitsSystem,
  GlBufferSystem,
  GlTextureSystem,
  GlRenderTargetSystem,
  GlGeometrySystem,
  GlUniformGroupSystem,
  GlShaderSystem,
  GlEncoderSystem,
  GlStateSystem,
];

/**
 * The WebGL renderer of pixi.js with only the systems that draw a shader. Leaving out sprites, masks and batching
 * saves 20 kB gzipped, and without its scheduler nothing asks for animation frames.
 */
export async function createRenderer(canvas: HTMLCanvasElement, context: WebGL2RenderingContext): Promise<Renderer> {
  const renderer = new AbstractRenderer<object, WebGLOptions>({
    name: 'webgl',
    type: RendererType.WEBGL,
    systems: SYSTEMS.map((system) => ({ name: system.extension.name, value: system as SystemConstructor })),
    renderPipes: [],
    renderPipeAdaptors: [],
  });
  const { width, height } = canvas;
  await renderer.init({ canvas, context, width, height, gcActive: false, skipExtensionImports: true });
  // Each system has added itself under its name.
  return renderer as WebGLRenderer;
}
