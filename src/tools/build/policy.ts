import { createHash } from 'node:crypto';
import type { Plugin, Rolldown } from 'vite';

const CHARSET = '<meta charset="utf-8" />';

/** The cabinet reads its settings from, and sends its heartbeat to, the page's own origin. */
const COMMON = ["default-src 'none'", "base-uri 'none'", "form-action 'none'", "connect-src 'self'"];

export const hostedPolicy = (): string[] => [
  "script-src 'self'",
  "style-src 'self'",
  "worker-src 'self'",
  "manifest-src 'self'",
  "img-src 'self' data:",
];

/** Allows the page's own inline script and style, by their hashes, and the worker that the script carries. */
export function inlinePolicy(html: string): string[] {
  const blocks = [...html.matchAll(/<(script|style)\b[^>]*>(.*?)<\/\1>/gs)];
  const hashesOf = (tag: string): string =>
    blocks
      .filter((block) => block[1] === tag)
      .map((block) => `'sha256-${createHash('sha256').update(block[2]).digest('base64')}'`)
      .join(' ');
  return [`script-src ${hashesOf('script')}`, `style-src ${hashesOf('style')}`, 'worker-src blob:', 'img-src data:'];
}

export function pageIn(bundle: Rolldown.OutputBundle): Rolldown.OutputAsset {
  const page = bundle['index.html'];
  if (page?.type !== 'asset') throw new Error('The build made no index.html.');
  return page;
}

/** Writes a Content-Security-Policy into the finished page, so that it holds on any host. */
export const securityPolicy = (directivesFor: (html: string) => string[]): Plugin => ({
  name: 'security-policy',
  apply: 'build',
  enforce: 'post',
  generateBundle: {
    order: 'post',
    handler(_options, bundle) {
      const page = pageIn(bundle);
      const html = String(page.source);
      if (!html.includes(CHARSET)) throw new Error(`index.html needs ${CHARSET}, which the policy follows.`);
      const policy = [...COMMON, ...directivesFor(html)].join('; ');
      page.source = html.replace(CHARSET, `$&\n    <meta http-equiv="Content-Security-Policy" content="${policy}" />`);
    },
  },
});
