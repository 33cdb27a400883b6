import type { Likeness } from '../../pictures/likeness.ts';

interface Member {
  readonly status: string;
  readonly failed: boolean;
  readonly likeness: Likeness;
}

export interface Group<Item> {
  readonly heading: string;
  readonly members: readonly Item[];
}

/** Puts each item with the most others that share one of its traits. Failures come first, and then the largest groups. */
export function grouped<Item extends Member>(items: readonly Item[]): Group<Item>[] {
  // Items of different statuses never share a group.
  const keysOf = ({ status, likeness }: Item): string[] => likeness.traits.map((trait) => `${trait}\n${status}`);
  const counts = new Map<string, number>();
  for (const key of items.flatMap(keysOf)) counts.set(key, (counts.get(key) ?? 0) + 1);

  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const { fallback } = item.likeness;
    const [commonest] = keysOf(item).sort((first, second) => counts.get(second)! - counts.get(first)!);
    const key = fallback !== undefined && counts.get(commonest) === 1 ? `${fallback}\n${item.status}` : commonest;
    const members = groups.get(key) ?? [];
    members.push(item);
    groups.set(key, members);
  }
  return Array.from(groups, ([key, members]) => ({ heading: key.split('\n')[0], members })).sort(
    ({ members: first }, { members: second }) =>
      Number(second[0].failed) - Number(first[0].failed) || second.length - first.length,
  );
}
