/** The pictures of one entry. This runs in the page, from its source text, so it may import only types. */
import type { Point, Rect, Size } from '../../video/geometry.ts';
import type { Entry, Role } from './data.ts';

export type Make = <Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties?: Partial<HTMLElementTagNameMap[Tag]>,
  ...children: (Node | string)[]
) => HTMLElementTagNameMap[Tag];

/** One picture, or two of which the second blinks or is subtracted. */
interface Pane extends Size {
  readonly caption: string;
  readonly images: readonly HTMLImageElement[];
  readonly effect?: 'blink' | 'subtract';
}

export async function showPictures(
  body: HTMLElement,
  entry: Entry,
  pictures: readonly string[],
  make: Make,
): Promise<void> {
  const ROLES: readonly Role[] = ['expected', 'actual', 'diff'];
  const [GAP, MARGIN, MOST_ZOOM, LEAST_PANE, TALLEST] = [12, 6, 16, 280, 640];
  const { files, inside, size } = entry;
  const box = size && entry.box;
  const clamp = (value: number, least: number, most: number): number => Math.max(least, Math.min(value, most));

  const views = make('div');
  const links = ROLES.filter((role) => files[role]).flatMap((role) => [
    make('dt', {}, role),
    make('dd', {}, make('a', { href: files[role] }, decodeURIComponent(files[role]!))),
  ]);
  body.append(views, make('dl', {}, ...links));

  async function load(role: Role): Promise<Pane | undefined> {
    const place = inside?.[role];
    const src = place === undefined ? files[role] : `data:image/png;base64,${pictures[place]}`;
    if (src === undefined) return undefined;
    const image = make('img', { alt: '', src });
    await new Promise((done) => ['load', 'error'].forEach((event) => image.addEventListener(event, done)));
    const { naturalWidth: width, naturalHeight: height } = image;
    if (width > 0) return { caption: `${role}, ${width}×${height}`, images: [image], width, height, ...size };
    const cause = inside ? 'is damaged' : 'is not inside this report, and is not a PNG at the path below';
    views.before(make('p', { className: 'absent' }, `The ${role} picture ${cause}.`));
    return undefined;
  }

  const [expected, actual, diff] = await Promise.all(ROLES.map(load));
  const both = (caption: string, effect: Pane['effect']): Pane | undefined =>
    expected && actual?.width === expected.width && actual.height === expected.height
      ? { ...expected, caption, images: [...expected.images, ...actual.images], effect }
      : undefined;
  const panes = [expected, actual, diff ?? both('their difference', 'subtract')].filter((pane) => pane !== undefined);
  const blink = both('expected and actual in turn', 'blink');
  if (panes.length === 0) return;
  const [widest, tallest] = (['width', 'height'] as const).map((side) => Math.max(...panes.map((pane) => pane[side])));

  /** The largest scale that fits. From 1 up, a pixel takes a whole number of the device's, so that all are even. */
  function scaleFor(room: number, { width, height }: Size): number {
    const fit = Math.min(room / width, TALLEST / height, MOST_ZOOM) * devicePixelRatio;
    return (fit < 1 ? fit : Math.floor(fit)) / devicePixelRatio;
  }

  function placed<Placed extends HTMLElement>(element: Placed, { x, y, width, height }: Rect, scale: number): Placed {
    const [left, top, across, down] = [x, y, width, height].map((value) => `${value * scale}px`);
    Object.assign(element.style, { left, top, width: across, height: down });
    return element;
  }

  function figureOf(pane: Pane, scale: number, part: Rect = { x: 0, y: 0, ...pane }): HTMLElement {
    const images = pane.images.map((image) => {
      const copy = make('img', { alt: '', src: image.src });
      if (pane.width * scale * devicePixelRatio < image.naturalWidth && scale < 1) copy.className = 'reduced';
      return placed(copy, { ...pane, x: -part.x, y: -part.y }, scale);
    });
    const frame = make(
      'div',
      { className: `frame ${pane.effect ?? ''}`, role: 'img', ariaLabel: pane.caption },
      ...images,
    );
    return make('figure', {}, placed(frame, { ...part, x: 0, y: 0 }, scale), make('figcaption', {}, pane.caption));
  }

  const row = (...figures: HTMLElement[]): HTMLElement => make('div', { className: 'row' }, ...figures);
  /** Where the enlargement was last asked for. */
  let focus: Point | undefined;

  /** The change with a margin, or its top left corner if it is too large, or the place that was clicked. */
  function closeUp(change: Rect, room: number, whole: number): HTMLElement[] {
    const wanted = { width: change.width + 2 * MARGIN, height: change.height + 2 * MARGIN };
    const least = Math.ceil(Math.max(2, 2 * whole) * devicePixelRatio) / devicePixelRatio;
    const scale = Math.max(scaleFor(room, wanted), least);
    const width = Math.min(widest, Math.floor(room / scale));
    const height = Math.min(tallest, Math.floor(TALLEST / scale), Math.max(wanted.height, width >> 1));
    const start = (side: 'x' | 'y', changed: number, shown: number, all: number): number => {
      const first = focus ? focus[side] - (shown >> 1) : change[side] - Math.max(MARGIN, (shown - changed) >> 1);
      return clamp(first, 0, all - shown);
    };
    const part = {
      x: start('x', change.width, width, widest),
      y: start('y', change.height, height, tallest),
      width,
      height,
    };
    return [
      make('h3', {}, `Enlarged, from (${part.x}, ${part.y}) `, make('small', {}, 'Click a picture above to move it.')),
      row(...panes.map((pane) => figureOf(pane, scale, part))),
    ];
  }

  const enlarged = make('div');
  const stop = make('input', { type: 'checkbox' });

  function layOut(across: number): void {
    const columns = across >= panes.length * (LEAST_PANE + GAP) ? Math.max(2, panes.length) : 1;
    const room = Math.floor((across - GAP * (columns - 1)) / columns);
    const scale = scaleFor(room, { width: widest, height: tallest });
    const enlarge = (): void =>
      enlarged.replaceChildren(...(box && scale < MOST_ZOOM ? closeUp(box, room, scale) : []));
    const figures = panes.map((pane) => {
      const figure = figureOf(pane, scale);
      // A small change could vanish from a picture that is reduced, or that has no halo drawn in it.
      if (box && pane === panes[2] && (scale < 1 || !diff)) figure.append(placed(make('i'), box, scale));
      figure.addEventListener('click', ({ clientX, clientY }) => {
        const { left, top } = figure.getBoundingClientRect();
        focus = { x: Math.floor((clientX - left) / scale), y: Math.floor((clientY - top) / scale) };
        enlarge();
      });
      return figure;
    });
    enlarge();
    views.replaceChildren(row(...figures), enlarged);
    if (!blink) return;
    const label = make('label', {}, stop, ' Stop, and show the actual picture while pointed at');
    const figure = figureOf(blink, scaleFor(Math.min(across, 2 * room), blink));
    views.append(make('div', { className: 'blinker' }, make('h3', {}, 'Blink'), label, figure));
  }

  let laidOut = 0;
  new ResizeObserver(() => {
    const across = body.clientWidth;
    // In the next frame, since laying out changes the height of what is observed.
    if (across > 0 && across !== laidOut) requestAnimationFrame(() => layOut((laidOut = across)));
  }).observe(body);
}
