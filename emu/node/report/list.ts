/** The report's filter and list. This runs in the page, from its source text, so it may import only types. */
import type { Entry, ReportData } from './data.ts';
import type { Make, showPictures } from './viewer.ts';

export function showList(show: typeof showPictures): void {
  const { groups, pictures }: ReportData = JSON.parse(document.getElementById('data')!.textContent);
  const GROUPS_AT_ONCE = 25;
  const ENTRIES_AT_FIRST = 5;
  const ENTRIES_AT_ONCE = 100;
  /** A list of no more entries than this starts with all of them open. */
  const FEW = 10;

  const make: Make = (tag, properties = {}, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };
  const counted = (count: number): string => count.toLocaleString('en');

  function entryElement(entry: Entry, isOpen: boolean): HTMLElement {
    const place = make('small', {}, [entry.status, entry.where].filter(Boolean).join(' · '));
    const title = make('summary', {}, make('b', {}, entry.title), ' ', place, make('span', {}, entry.summary));
    const body = make('div');
    const details = make('details', { open: isOpen }, title, body);
    details.addEventListener('toggle', () => {
      if (!body.hasChildNodes() && details.open) void show(body, entry, pictures, make);
    });
    return details;
  }

  /** Adds the first items to `parent`, and a button for more. */
  function addPaged<Item>(
    parent: HTMLElement,
    items: readonly Item[],
    counts: { first: number; later: number },
    elementOf: (item: Item, place: number) => HTMLElement,
  ): void {
    const more = make('button');
    let shown = 0;
    const add = (count: number): void => {
      more.before(...items.slice(shown, shown + count).map((item, step) => elementOf(item, shown + step)));
      shown += count;
      more.textContent = `Show more (${counted(items.length - shown)} left)`;
      if (shown >= items.length) more.remove();
    };
    more.addEventListener('click', () => add(counts.later));
    parent.append(more);
    add(counts.first);
  }

  const all = groups.flatMap(({ entries }) => entries);
  const statuses = new Map<string, number>();
  for (const { status } of all) statuses.set(status, (statuses.get(status) ?? 0) + 1);
  const search = make('input', { type: 'search', placeholder: 'Filter by name or change', ariaLabel: 'Filter' });
  const boxes = new Map(
    [...statuses.keys()].map((status) => [status, make('input', { type: 'checkbox', checked: true })]),
  );
  const tally = make('p', { role: 'status' });
  const list = make('div');

  function update(): void {
    const simple = (text: string): string => text.normalize().toLowerCase();
    const words = simple(search.value).split(/\s+/).filter(Boolean);
    const passes = ({ title, where = '', status, summary }: Entry): boolean => {
      const text = words.length > 0 ? simple(`${title} ${where} ${status} ${summary}`) : '';
      return boxes.get(status)!.checked && words.every((word) => text.includes(word));
    };
    const chosen = groups
      .map(({ heading, entries }) => ({ heading, entries: entries.filter(passes) }))
      .filter(({ entries }) => entries.length > 0);
    const count = chosen.reduce((sum, { entries }) => sum + entries.length, 0);
    const inGroups = `${counted(chosen.length)} group${chosen.length === 1 ? '' : 's'}`;
    tally.textContent = `Showing ${counted(count)} of ${counted(all.length)}, in ${inGroups}.`;
    list.replaceChildren();
    addPaged(list, chosen, { first: GROUPS_AT_ONCE, later: GROUPS_AT_ONCE }, ({ heading, entries }) => {
      const section = make('section', { className: entries[0].failed ? 'failed' : 'noted' });
      if (heading) section.append(make('h2', {}, heading, ' ', make('small', {}, `× ${counted(entries.length)}`)));
      const counts = { first: count <= FEW ? FEW : ENTRIES_AT_FIRST, later: ENTRIES_AT_ONCE };
      addPaged(section, entries, counts, (entry, place) => entryElement(entry, place === 0 || count <= FEW));
      return section;
    });
  }

  if (all.length === 0) return;
  const labels = [...boxes].map(([status, box]) =>
    make('label', {}, box, ` ${status} (${counted(statuses.get(status)!)})`),
  );
  const filter = make('div', { className: 'filter' }, search, ...labels);
  filter.addEventListener('input', update);
  document.querySelector('main')!.append(filter, tally, list);
  update();
}
