/** One HTML file that needs nothing else: the pictures are inside it, and it has no script. */
import { readFileSync } from 'node:fs';
import { sizeOf } from '../video/frame.ts';
import { clamp, type Rect, type Size } from '../video/geometry.ts';
import { withFile } from './files.ts';
import { escaped } from './markup.ts';
import { hasFailed, summaryOf } from './reference.ts';
import { REPORT_STYLE } from './report-style.ts';
import type { RunResult, ShotResult } from './runner.ts';
import { summariseRun, titleOf } from './text-report.ts';

const MARGIN = 6;
const MOST_ZOOM = 16;
const PANE = { width: 400, height: 400 };

const dataAddress = (path: string): string =>
  `url(data:image/png;base64,${withFile(path, () => readFileSync(path, 'base64'))})`;

/** The changed pixels with a margin, as large as will fit in a pane. */
function closeUp(box: Rect, screen: Size): Rect & { zoom: number } {
  const fit = Math.min(PANE.width / (box.width + 2 * MARGIN), PANE.height / (box.height + 2 * MARGIN));
  const zoom = clamp(Math.floor(fit), 2, MOST_ZOOM);
  const width = Math.min(screen.width, Math.max(box.width + 2 * MARGIN, Math.floor(PANE.width / zoom)));
  const height = Math.min(screen.height, box.height + 2 * MARGIN);
  const x = clamp(box.x - ((width - box.width) >> 1), 0, screen.width - width);
  const y = clamp(box.y - ((height - box.height) >> 1), 0, screen.height - height);
  return { x, y, width, height, zoom };
}

const figure = (role: string, caption = role): string =>
  `<figure><div class="picture ${role}" role="img" aria-label="${caption}"></div><figcaption>${caption}</figcaption></figure>`;

function viewsOf(box: Rect, screen: Size): string {
  const three = ['expected', 'actual', 'diff'].map((role) => figure(role)).join('');
  const { x, y, width, height, zoom } = closeUp(box, screen);
  return `<h3>Side by side</h3><div class="row">${three}</div>
<h3>Enlarged ${zoom} times, from (${x}, ${y})</h3>
<div class="row" style="--zoom:${zoom};--x:${x};--y:${y};--width:${width};--height:${height}">${three}</div>
<h3>Blink</h3><div class="blinker" style="--zoom:2"><label><input type="checkbox"> Stop, and show the actual screen while pointed at</label>
<figure><div class="picture blink" role="img" aria-label="expected and actual in turn"></div><figcaption></figcaption></figure></div>`;
}

function sectionOf(file: string, shot: ShotResult): string {
  const roles = (['expected', 'actual', 'diff'] as const).flatMap((role) => {
    const path = shot[role];
    return path ? [{ role, path }] : [];
  });
  const box = shot.outcome === 'different' ? shot.difference?.box : undefined;
  const only = shot.actual ? 'actual' : 'expected';
  const pictures = roles
    .filter(({ role }) => box ?? role === only)
    .map(({ role, path }) => `--${role}:${dataAddress(path)}`);
  return `<section class="${hasFailed(shot) ? 'failed' : 'noted'}${shot.upright ? ' upright' : ''}" style="${pictures.join(';')}">
<h2>${escaped(titleOf(shot))} <small>${shot.outcome} · ${escaped(file)}:${shot.line}</small></h2>
<p>${escaped(summaryOf(shot))}</p>
${box ? viewsOf(box, sizeOf(shot)) : `<div class="row" style="--zoom:2">${figure(only, shot.actual ? 'actual' : 'the new reference')}</div>`}
<dl>${roles.map(({ role, path }) => `<dt>${role}</dt><dd>${escaped(path)}</dd>`).join('')}</dl>
</section>`;
}

const listOf = (kind: string, heading: string, items: readonly string[]): string =>
  items.length === 0
    ? ''
    : `<section class="${kind}"><h2>${heading}</h2><ul>${items.map((item) => `<li>${escaped(item)}</li>`).join('')}</ul></section>`;

const KEY =
  'In a diff, <b class="redrawn">magenta</b> was redrawn, <b class="recoloured">amber</b> was recoloured by the palette, and <b class="ignored">blue hatching</b> is ignored.';

/** Shows every shot that did not simply match, the failures first. */
export function htmlReport(run: RunResult): string {
  const shots = run.scripts.flatMap(({ file, shots: own }) =>
    own.filter(({ outcome }) => outcome !== 'matched').map((shot) => ({ file, shot })),
  );
  shots.sort((first, second) => Number(hasFailed(second.shot)) - Number(hasFailed(first.shot)));
  return `<!doctype html>
<html lang="en"><meta charset="utf-8"><meta name="viewport" content="width=device-width, initial-scale=1">
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<title>Screen tests: ${escaped(run.folder)}</title>
<style>${REPORT_STYLE}</style>
<h1>Screen tests: ${escaped(run.folder)}</h1>
<p>${summariseRun(run)} ${shots.some(({ shot }) => shot.diff) ? KEY : ''}</p>
${listOf(
  'failed',
  'Errors',
  run.scripts.flatMap(({ errors }) => errors),
)}
${shots.map(({ file, shot }) => sectionOf(file, shot)).join('\n')}
${listOf('noted', 'Unused references', run.unused)}
</html>
`;
}
