import { fileURLToPath } from 'node:url';

export const COMMAND =
  process.env.LOWREZ_COMMAND ?? fileURLToPath(new URL('../../dist/lib/lowrez.js', import.meta.url));
