/** Finds the messages in the source. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { parseSync, Visitor } from 'vite';
import { PAGE_MESSAGES } from '../build/page-text.ts';
import { keyOf } from './compile.mjs';

export interface SourceMessage {
  readonly msgid: string;
  readonly msgid_plural?: string;
  readonly msgctxt?: string;
  /** Where it is used, from the project's root. */
  readonly files: string[];
  /** The functions that it is given to. */
  readonly callers: string[];
}

type Part = 'msgid' | 'msgid_plural' | 'msgctxt';

/** The functions that take a message, and which argument holds each part of it. */
const CALLERS: Readonly<Record<string, Partial<Record<Part, number>> | undefined>> = {
  t: { msgid: 0 },
  refuse: { msgid: 0 },
  inputError: { msgid: 0 },
  errorAt: { msgid: 1 },
  tIn: { msgctxt: 0, msgid: 1 },
  plural: { msgid: 1, msgid_plural: 2 },
};

const ROOT = fileURLToPath(new URL('../../../', import.meta.url));

function messagesIn(file: string, source: string): SourceMessage[] {
  const found: SourceMessage[] = [];
  const { program, module } = parseSync(file, source);
  // A file's private function may have the same name.
  const shared = new Set([
    ...module.staticImports.flatMap(({ entries }) => entries.map(({ localName }) => localName.value)),
    ...module.staticExports.flatMap(({ entries }) => entries.map(({ exportName }) => exportName.name)),
  ]);
  new Visitor({
    CallExpression({ callee, arguments: given, start }) {
      const name = callee.type === 'Identifier' ? callee.name : '';
      const places = shared.has(name) && Object.hasOwn(CALLERS, name) ? CALLERS[name] : undefined;
      if (!places) return;
      const parts = Object.entries(places).map(([part, place]) => ({ part, argument: given[place] }));
      // One of the callers, passing its own parameter on.
      if (parts.some(({ argument }) => argument.type === 'Identifier' && argument.name === 'text')) return;
      const texts = parts.map(({ part, argument }) => {
        if (argument.type === 'Literal' && typeof argument.value === 'string') return [part, argument.value];
        const line = source.slice(0, start).split('\n').length;
        throw new Error(`${file}:${line}: give ${name} a plain string, with {name} for each value.`);
      });
      found.push({ ...Object.fromEntries(texts), files: [file], callers: [name] });
    },
  }).visit(program);
  return found;
}

/** In the order of the files, so that a translator meets related messages together. */
export function extractMessages(): SourceMessage[] {
  const files = readdirSync(join(ROOT, 'src'), { recursive: true, encoding: 'utf8' })
    .map((file) => `src/${file.replaceAll('\\', '/')}`)
    .filter((file) => file.endsWith('.ts') && !/^src\/(?:tools|text\/compiled)\//.test(file))
    .sort();
  const messages = new Map<string, SourceMessage>();
  for (const message of files.flatMap((file) => messagesIn(file, readFileSync(join(ROOT, file), 'utf8')))) {
    const known = messages.get(keyOf(message));
    if (!known) messages.set(keyOf(message), message);
    else if (known.msgid_plural !== message.msgid_plural) throw new Error(`"${message.msgid}" has two plurals.`);
    else {
      known.files.push(...message.files);
      known.callers.push(...message.callers);
    }
  }
  const ofThePage = PAGE_MESSAGES.map((message) => ({ ...message, files: ['index.html'], callers: [] }));
  return [...messages.values(), ...ofThePage];
}
