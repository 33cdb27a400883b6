#!/usr/bin/env node
const words = process.argv.slice(2);
/** These start sooner without the rest, which their help needs. */
const isBatch =
  ['deal', 'replay', 'solve', 'hint', 'auto', 'find'].includes(words[0]) &&
  !words.includes('-h') &&
  !words.includes('--help');

// Once it is built, `diff` has a bundle of its own, which starts sooner.
if (words[0] === 'diff' && import.meta.url.endsWith('.js')) {
  await import(/* @vite-ignore */ new URL(/* @vite-ignore */ 'diff/diff-alone.js', import.meta.url).href);
} else {
  const [{ runCommandLine }, { watchStreams }] = await Promise.all([
    isBatch ? import('./batch-commands.ts') : import('./command-line.ts'),
    import('./streams.ts'),
  ]);
  watchStreams();
  process.exitCode = await runCommandLine(words);
}
