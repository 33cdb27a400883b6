import { parseSync, Visitor, type Plugin } from 'vite';

const STAND_IN = 'pixi-stand-in:';

const hollow = (...names: string[]): string => names.map((name) => `export class ${name} {}`).join('\n');
const idle = (name: string): string => `export const ${name} = () => {};`;
const emptyPool = (name: string): string => `export const ${name} = { setScreenSize() {}, removeScreen() {} };`;
/** A table for the only formats in use: indices, and colours in either order. */
const formats = (name: string, indices: string, colours: string, swapped = colours): string =>
  `export const ${name} = (gl) => ({ r8unorm: gl.${indices}, rgba8unorm: gl.${colours}, bgra8unorm: gl.${swapped} });`;

/**
 * What replaces the modules that the renderer names but never runs for a plain shader: the scene graph, colour
 * parsing, pools of spare textures, WebGPU, particles, uniform buffers, matrices, bounds, textures of other kinds, and
 * warnings about old calls.
 */
const STAND_INS: Readonly<Record<string, string>> = {
  Container: hollow('Container'),
  Color: hollow('Color'),
  TexturePool: emptyPool('TexturePool'),
  CanvasPool: emptyPool('CanvasPool'),
  GpuProgram: hollow('GpuProgram'),
  ParticleBuffer: hollow('ParticleBuffer'),
  generateParticleUpdatePolyfill: hollow('generateParticleUpdatePolyfill'),
  UboSystem: hollow('UboSystem'),
  GlUboSystem: hollow('GlUboSystem'),
  GpuUboSystem: hollow('GpuUboSystem'),
  generateUboSyncPolyfill: hollow('generateUboSyncPolyfillSTD40', 'generateUboSyncPolyfillWGSL'),
  Matrix: hollow('Matrix'),
  TextureMatrix: hollow('TextureMatrix'),
  Bounds: hollow('Bounds'),
  groupD8: idle('groupD8'),
  calculateProjection: idle('calculateProjection'),
  getGeometryBounds: idle('getGeometryBounds'),
  glUploadVideoResource: idle('glUploadVideoResource'),
  glUploadCompressedTextureResource: idle('glUploadCompressedTextureResource'),
  glUploadCubeTextureResource: idle('createGlUploadCubeTextureResource'),
  BufferResource: hollow('BufferResource'),
  TextureView: hollow('TextureView'),
  mapFormatToGlInternalFormat: formats('mapFormatToGlInternalFormat', 'R8', 'RGBA', 'RGBA8'),
  mapFormatToGlFormat: formats('mapFormatToGlFormat', 'RED', 'RGBA'),
  mapFormatToGlType: formats('mapFormatToGlType', 'UNSIGNED_BYTE', 'UNSIGNED_BYTE'),
  getTexelRangeRects: idle('getTexelRangeRects'),
  glUploadImageResource: idle('glUploadImageResource'),
  deprecation: ['deprecation', 'v8_0_0', 'v8_3_4', 'v8_21_0', 'v8_22_0'].map(idle).join(''),
  getUboData: 'export const getUboData = () => ({});',
  // Nothing is blended, and every uniform but the textures is a pair of numbers.
  mapWebGLBlendModesToPixi: 'export const mapWebGLBlendModesToPixi = (gl) => ({ normal: [gl.ONE, gl.ZERO] });',
  generateUniformsSyncPolyfill: `export const generateUniformsSyncPolyfill = (group) => (data, values, { gl }) => {
    for (const name in group.uniformStructures) if (data[name]) gl.uniform2fv(data[name].location, values[name]);
  };`,
  logProgramError: 'export const logProgramError = (gl, program) => console.error(gl.getProgramInfoLog(program));',
  // These would open a second context and compile a trial shader. WebGL 2 always has highp, and nothing is batched.
  getTestContext: 'export const getTestContext = () => null;',
  getMaxFragmentPrecision: "export const getMaxFragmentPrecision = () => 'highp';",
  checkMaxIfStatementsInShader: 'export const checkMaxIfStatementsInShader = (most) => most;',
};

/**
 * Methods that a plain shader never calls, by module: those for scenes, depth, stencils, samplers, copies, garbage
 * collection and generated code. A bundler keeps every method of a class, so their bodies are taken out here.
 */
const UNUSED_METHODS: Readonly<Record<string, string | undefined>> = {
  AbstractRenderer: 'render clear generateTexture resolution lastObjectRendered renderingToScreen',
  BindGroup: '_resourceKeys _rekey getResource _bindingOf _touch _touchKeys',
  Buffer: 'setDataWithSize dataInt32',
  GCSystem:
    'prerender postrender _updateInstructionGCTick addResource removeResource run updateRenderableGCTick runOnResource _createHashClone runOnHash',
  Geometry: 'getSize addIndex bounds',
  GlBufferSystem: 'bindBufferBase bindBufferRange _updateIndexBuffer',
  GlContextSystem: 'createContext getExtensions',
  GlRenderTargetAdaptor:
    'copyToTexture copyDepthTexture _setDrawBuffers _getDrawBuffers finishRenderPass _clearEachAttachment _initDepth _attachMsaaDepthStencil _attachDepthStencilTexture _getDepthStencilAttachmentPoint _initStencil _resizeStencil prerender postrender',
  GlShaderSystem: 'bindUniformBlock _generateShaderSync',
  GlTextureSystem:
    'unbindIntegerTextures _bindSampler _initEmptyTexture3D _initEmptyTextureCube _initSampler _getGlSampler getMsaaRenderBuffer generateCanvas getPixels',
  GlUniformGroupSystem: '_generateUniformsSync',
  GlProgram: 'fragmentOutputMask',
  Point: 'clone copyFrom copyTo equals toString',
  Rectangle:
    'copyFromBounds contains strokeContains intersects pad fit ceil scale enlarge getBounds containsRect toString',
  RenderTarget: 'ensureDepthStencilTexture _createDepthStencilTexture',
  RenderTargetSystem:
    'finishRenderPass renderStart postrender getBindState frontFaceInverted clear push pop copyToTexture copyDepthTexture ensureDepthStencil',
  Shader: 'addResource from',
  State: 'toString',
  TextureStyle: '_generateResourceId',
};

/** Each of the methods then throws, so that a test shows if pixi.js has come to need one. */
function withoutUnusedMethods(code: string, id: string): string {
  const unused = UNUSED_METHODS[id.replace(/.*\/|\.mjs$/g, '')]?.split(' ');
  if (!unused) return code;
  const bodies: { start: number; end: number }[] = [];
  new Visitor({
    MethodDefinition({ key, value: { body } }) {
      if (body && key.type === 'Identifier' && unused.includes(key.name)) bodies.push(body);
    },
  }).visit(parseSync(id, code).program);
  const stub = "{ throw Error('trim-pixi has left this out.'); }";
  return bodies.reduceRight((text, { start, end }) => text.slice(0, start) + stub + text.slice(end), code);
}

/**
 * For the bundler, not the page. Importing pixi.js registers its events, filters, loaders and more, none of which the
 * presenter uses. This lets the bundler drop every module of pixi.js whose exports are unused. The presenter's browser
 * tests run on the result.
 */
export const trimPixi = (): Plugin => ({
  name: 'trim-pixi',
  apply: 'build',
  enforce: 'pre',
  resolveId: {
    filter: { id: new RegExp(`/(${Object.keys(STAND_INS).join('|')})\\.mjs$`) },
    handler(source, importer = '') {
      // Other importers may need more of the real module, and are dropped anyway.
      const isInside = /\/pixi\.js\/lib\/(rendering\/renderers\/|unsafe-eval\/init)/.test(importer);
      return isInside || source.endsWith('/getTestContext.mjs')
        ? STAND_IN + source.replace(/.*\/|\.mjs$/g, '')
        : undefined;
    },
  },
  load: { filter: { id: new RegExp(`^${STAND_IN}`) }, handler: (id) => STAND_INS[id.slice(STAND_IN.length)] },
  transform: {
    filter: { id: { include: /\/pixi\.js\/lib\//, exclude: /\/unsafe-eval\/init\.mjs$/ } },
    handler: (code, id) => ({ code: withoutUnusedMethods(code, id), map: null, moduleSideEffects: false }),
  },
});
