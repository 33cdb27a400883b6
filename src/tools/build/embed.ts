import type { Plugin, PluginOption } from 'vite';

/** The bundler puts all that the app and the embed both start with in one chunk, and would name it after any part. */
const isCore = (moduleIds: readonly string[]): boolean => moduleIds.some((id) => id.endsWith('/emu/web/host.ts'));

const entry = (): Plugin => ({
  name: 'embed',
  apply: 'build',
  config: () => ({
    build: {
      rolldownOptions: {
        input: { index: 'index.html', embed: 'src/page/embed/main.ts' },
        output: {
          entryFileNames: ({ name }) => (name === 'embed' ? 'embed.js' : 'assets/[name]-[hash].js'),
          chunkFileNames: ({ moduleIds }) => `assets/${isCore(moduleIds) ? 'core' : '[name]'}-[hash].js`,
        },
      },
    },
  }),
  // The page asks for the core together with its own script, and not after it.
  transformIndexHtml: {
    order: 'post',
    handler: (_html, { chunk }) =>
      (chunk?.imports ?? []).map((file) => ({
        tag: 'link',
        attrs: { rel: 'modulepreload', crossorigin: true, href: `./${file}` },
        injectTo: 'head',
      })),
  },
});

/** howler would announce itself to a page's AMD loader, which takes that for an error. */
const privateHowler = (): Plugin => ({
  name: 'private-howler',
  apply: 'build',
  transform: { filter: { id: /\/howler\.core\.min\.js$/ }, handler: (code) => `var define, global = {};\n${code}` },
});

/** Adds embed.js to the site. */
export const embed = (): PluginOption => [entry(), privateHowler()];
