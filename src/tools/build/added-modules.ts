import type { PluginOption } from 'vite';

/** Lets the site take modules that are added after it has been built. */
export const addedModules = (): PluginOption => [];
