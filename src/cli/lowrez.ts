#!/usr/bin/env node
const words = process.argv.slice(2);

// Once it is built, `diff` has a bundle of its own, which starts sooner.
if (words[0] === 'diff' && import.meta.url.endsWith('.js')) {
  await import(/* @vite-ignore */ new URL(/* @vite-ignore */ 'diff/diff-alone.js', import.meta.url).href);
} else {
  const [{ runCommandLine }, { watchStreams }] = await Promise.all([
    import('./command-line.ts'),
    import('./streams.ts'),
  ]);
  watchStreams();
  process.exitCode = await runCommandLine(words);
}
