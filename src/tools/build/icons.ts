import type { Plugin } from 'vite';
import { APP_ICON, APP_ICON_COLOURS } from '../../../assets/app-icon.ts';
import { encodePng } from '../../../emu/pictures/png.ts';
import { stPalette } from '../../../emu/video/palette.ts';
import { enlarged, parseSprite } from '../../../emu/video/sprite.ts';
import { Surface } from '../../../emu/video/surface.ts';

/** A launcher may crop a maskable icon to a circle of four fifths of its width, so that one has a margin. */
const ICONS = [
  { src: 'icon-192.png', size: 192, scale: 6, purpose: 'any' },
  { src: 'icon-512.png', size: 512, scale: 16, purpose: 'any' },
  { src: 'icon-maskable.png', size: 512, scale: 10, purpose: 'maskable' },
];

function drawIcon(size: number, scale: number): Uint8Array {
  const legend = Object.fromEntries(Object.keys(APP_ICON_COLOURS).map((letter, index) => [letter, index]));
  const words = Object.values(APP_ICON_COLOURS);
  const { colours } = stPalette(Array.from({ length: 16 }, (_, index) => words[index] ?? 0));
  const art = enlarged(parseSprite(APP_ICON, legend), scale);
  const icon = new Surface(size, size);
  icon.clear(0);
  icon.blit(art, (size - art.width) / 2, (size - art.height) / 2);
  return encodePng(icon, icon.pixels, colours.slice(0, words.length));
}

export const MANIFEST_ICONS = ICONS.map(({ src, size, purpose }) => ({
  src,
  sizes: `${size}x${size}`,
  type: 'image/png',
  purpose,
}));

/** The tab's icon goes in the page itself, which saves a request and suits the single file too. */
export const tabIcon = (): Plugin => ({
  name: 'tab-icon',
  transformIndexHtml() {
    const href = `data:image/png;base64,${Buffer.from(drawIcon(32, 1)).toString('base64')}`;
    return [{ tag: 'link', attrs: { rel: 'icon', href }, injectTo: 'head' }];
  },
});

export const appIcons = (): Plugin => ({
  name: 'app-icons',
  apply: 'build',
  transformIndexHtml: () => [{ tag: 'link', attrs: { rel: 'apple-touch-icon', href: ICONS[0].src }, injectTo: 'head' }],
  generateBundle() {
    for (const { src, size, scale } of ICONS) {
      this.emitFile({ type: 'asset', fileName: src, source: drawIcon(size, scale) });
    }
  },
});
