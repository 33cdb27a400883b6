// Installs what a fresh clone lacks, and compiles the catalogues. Plain JavaScript, since it runs before anything is installed.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';

const ROOT = new URL('../../', import.meta.url);

/** @param {string} path */
const readJson = (path) => JSON.parse(readFileSync(new URL(path, ROOT), 'utf8'));

/** @returns {string[]} the packages that are missing, or are not the version in the lock file */
function lackingPackages() {
  const { dependencies, devDependencies } = readJson('package.json');
  const locked = existsSync(new URL('package-lock.json', ROOT)) ? readJson('package-lock.json').packages : {};
  return Object.keys({ ...dependencies, ...devDependencies }).filter((name) => {
    const manifest = `node_modules/${name}/package.json`;
    const wanted = locked[`node_modules/${name}`]?.version;
    return !existsSync(new URL(manifest, ROOT)) || (wanted !== undefined && readJson(manifest).version !== wanted);
  });
}

/**
 * @param {string} message
 * @returns {never}
 */
function fail(message) {
  console.error(message);
  process.exit(1);
}

const [major, minor] = process.versions.node.split('.').map(Number);
if (major < 20 || (major === 20 && minor < 19))
  fail(`Node 20.19 or later is needed. This is ${process.versions.node}.`);

const lacking = lackingPackages();
if (lacking.length > 0) {
  console.log(`Installing npm packages (${lacking.length} missing or out of date)…`);
  const { status } = spawnSync('npm ci --include=dev --ignore-scripts', { cwd: ROOT, shell: true, stdio: 'inherit' });
  if (status !== 0) fail('The packages could not be installed. The reason is above.');
}

(await import('./messages/compile.mjs')).compileLanguages();

if (process.argv.includes('--browser')) {
  const { ensureChromium } = await import('./chromium.mjs');
  try {
    ensureChromium();
  } catch (error) {
    fail(error instanceof Error ? error.message : String(error));
  }
}
