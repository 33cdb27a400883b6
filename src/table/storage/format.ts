import * as v from 'valibot';

/** A kind of file on the disk: JSON with a `version`. */
export interface FileFormat<Content extends object> {
  readonly version: number;
  readonly schema: v.GenericSchema<unknown, Content>;
  readonly empty: Content;
}

export type Reading<Content> =
  { readonly state: 'sound'; readonly content: Content } | { readonly state: 'damaged' } | { readonly state: 'newer' };

const VERSIONED = v.looseObject({ version: v.pipe(v.number(), v.integer(), v.minValue(1)) });

export const COUNT = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
export const DAY = v.pipe(v.string(), v.isoDate());

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

/** An absent file reads as the format's empty content. */
export function parseFile<Content extends object>(
  format: FileFormat<Content>,
  text: string | undefined,
): Reading<Content> {
  if (text === undefined) return { state: 'sound', content: format.empty };
  const json = parseJson(text);
  if (!v.is(VERSIONED, json)) return { state: 'damaged' };
  if (json.version > format.version) return { state: 'newer' };
  const result = v.safeParse(format.schema, json, { abortEarly: true });
  return result.success ? { state: 'sound', content: result.output } : { state: 'damaged' };
}

export const makeFile = <Content extends object>(format: FileFormat<Content>, content: Content): string =>
  JSON.stringify({ version: format.version, ...content });
