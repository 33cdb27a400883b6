/** What a report's page holds for its script. */
import type { Rect, Size } from '../../video/geometry.ts';

export type Role = 'expected' | 'actual' | 'diff';
export type ByRole<Value> = Partial<Record<Role, Value>>;

export interface Entry {
  readonly title: string;
  /** The script and the line. */
  readonly where?: string;
  readonly status: string;
  readonly failed: boolean;
  readonly summary: string;
  /** Round the change. */
  readonly box?: Rect;
  /** The size that `box` counts in, and at which every picture is drawn. Without it each keeps its own. */
  readonly size?: Size;
  /** The address of each file, from the report. */
  readonly files: ByRole<string>;
  /** Each picture's place in `ReportData.pictures`, if they are inside the report. */
  readonly inside?: ByRole<number>;
}

export interface ReportData {
  /** A group of one has no heading. */
  readonly groups: readonly { readonly heading?: string; readonly entries: readonly Entry[] }[];
  /** PNGs in base 64. */
  readonly pictures: readonly string[];
}
