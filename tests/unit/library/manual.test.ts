import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';

const DOCS = new URL('../../../docs/', import.meta.url);
const read = (path: string) => readFileSync(new URL(path, DOCS), 'utf8');
const files = readdirSync(new URL('example', DOCS), { recursive: true, encoding: 'utf8' })
  .map((name) => name.replaceAll('\\', '/'))
  .filter((name) => /\.([jt]s|html|script|conf)$/.test(name) && !name.startsWith('__screens__'));

test("the manual's listings are the example's files", () => {
  const listings = (read('library.md') + read('standalone.md')).matchAll(
    /^\[\S+\]\(example\/(\S+)\)\n\n```\w+\n(.*?)^```/gms,
  );
  expect(Object.fromEntries([...listings].map(([, name, text]) => [name, text]))).toEqual(
    Object.fromEntries(files.map((name) => [name, read(`example/${name}`)])),
  );
});
