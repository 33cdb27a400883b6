import type { Plugin, PluginOption } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { appIcons, MANIFEST_ICONS } from './icons.ts';
import { DESCRIPTION, translationsOf } from './page-text.ts';
import { hostedPolicy, securityPolicy } from './policy.ts';

/** The service worker has a build of its own, which does not inherit the log level. */
const quiet: Plugin = { name: 'quiet', config: () => ({ logLevel: 'warn' }) };

/** The app for a static host. Every address in it is relative, so it works from any sub-path. */
export const installable = (): PluginOption => [
  appIcons(),
  securityPolicy(hostedPolicy),
  VitePWA({
    strategies: 'injectManifest',
    srcDir: 'src/page/delivery',
    filename: 'service-worker.ts',
    injectRegister: false,
    injectManifest: {
      buildPlugins: { vite: [quiet] },
      rollupFormat: 'iife',
      globPatterns: ['index.html', 'assets/*'],
    },
    manifest: {
      name: 'Low Rez Patience',
      short_name: 'Patience',
      description: DESCRIPTION,
      // The plug-in's types do not have this member yet.
      ...({ description_localized: Object.fromEntries(translationsOf(DESCRIPTION)) } as object),
      start_url: './',
      scope: './',
      display: 'standalone',
      background_color: '#000000',
      theme_color: '#000000',
      categories: ['games'],
      icons: MANIFEST_ICONS,
    },
  }),
];
