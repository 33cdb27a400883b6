/** The site that embed.js came from, which need not be the page's. */
// oxlint-disable-next-line import/default -- The bundler makes this export.
import WORKER from '../worker.ts?worker&url';

/** The build puts this module in embed.js itself. */
export const SITE = import.meta.url.replace(/[^/?#]*([?#].*)?$/, '');

/** A worker's own script must be of the page's origin, but it may import one from elsewhere. */
export function workerStarter(signal: AbortSignal): (name: string) => Worker {
  let script = WORKER;
  if (new URL(WORKER).origin !== origin) {
    script = URL.createObjectURL(new Blob([`import ${JSON.stringify(WORKER)}`], { type: 'text/javascript' }));
    signal.addEventListener('abort', () => URL.revokeObjectURL(script));
  }
  return (name) => new Worker(script, { type: 'module', name });
}
