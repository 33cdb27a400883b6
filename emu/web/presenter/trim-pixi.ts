import type { Plugin } from 'vite';

const STAND_IN = 'pixi-stand-in:';

const hollow = (...names: string[]): string => names.map((name) => `export class ${name} {}`).join('\n');
const idle = (name: string): string => `export const ${name} = () => {};`;
const emptyPool = (name: string): string => `export const ${name} = { setScreenSize() {}, removeScreen() {} };`;

/**
 * What replaces the modules that the renderer names but never runs for a plain shader: the scene graph, colour
 * parsing, pools of spare textures, WebGPU, particles, uniform buffers, matrices, bounds, and textures of other kinds.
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
  // These would open a second context and compile a trial shader. WebGL 2 always has highp, and nothing is batched.
  getTestContext: 'export const getTestContext = () => null;',
  getMaxFragmentPrecision: "export const getMaxFragmentPrecision = () => 'highp';",
  checkMaxIfStatementsInShader: 'export const checkMaxIfStatementsInShader = (most) => most;',
};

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
    handler: () => ({ moduleSideEffects: false }),
  },
});
