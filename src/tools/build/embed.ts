import type { PluginOption } from 'vite';

/** Adds embed.js to the site. */
export const embed = (): PluginOption => [];
