// Installs the checkout's present files into a project elsewhere, as a user would. It never touches the checkout's dist/.
import { execFile } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';
import { promisify } from 'node:util';
import lock from '../../package-lock.json' with { type: 'json' };

export const CHECKOUT = fileURLToPath(new URL('../../', import.meta.url));

/** What npm and vitest tell the processes under them would lead back to the checkout. */
const INHERITED =
  /^(npm_(package|lifecycle|config_(local_prefix|prefix))|VITEST|NODE_ENV$|NODE_OPTIONS$|GIT_|INIT_CWD$)/i;

export const ENVIRONMENT = {
  ...Object.fromEntries(Object.entries(process.env).filter(([name]) => !INHERITED.test(name))),
  CI: 'true',
  NO_COLOR: '1',
};

/** Gives what a command printed, and throws with all of that if it fails. */
export async function run(cwd: string, command: string, ...words: string[]) {
  const shell = process.platform === 'win32' && /^np[mx]$/.test(command);
  try {
    return await promisify(execFile)(command, words, { cwd, env: ENVIRONMENT, shell, maxBuffer: 2 ** 26 });
  } catch (error) {
    throw new Error(`${String(error)}\n${(error as { stdout?: string }).stdout}`);
  }
}

/** A repository of the checkout's files as they are now, committed or not. */
export async function snapshot(folder: string) {
  mkdirSync(folder);
  await run(folder, 'git', 'init', '--quiet');
  await run(folder, 'git', '--work-tree', CHECKOUT, 'add', '--all');
  await run(folder, 'git', 'checkout-index', '--all');
  const settings = ['user.name=test', 'user.email=test@localhost', 'commit.gpgsign=false'].flatMap((one) => [
    '-c',
    one,
  ]);
  await run(folder, 'git', ...settings, 'commit', '--quiet', '--no-verify', '--message', 'Snapshot');
}

export const gitAddress = (repository: string) => `git+${pathToFileURL(repository).href}`;

/** Builds and packs with the checkout's own tools. Gives the tarball, and all that the build printed. */
export async function pack(repository: string) {
  symlinkSync(join(CHECKOUT, 'node_modules'), join(repository, 'node_modules'), 'junction');
  const { stdout, stderr } = await run(repository, 'npm', 'pack', '--foreground-scripts', '--loglevel=warn');
  const name = readdirSync(repository).find((file) => file.endsWith('.tgz'))!;
  return { tarball: join(repository, name), printed: stdout + stderr };
}

/** Makes a project that holds the library's example, the package from `source`, and the tools of the manual. */
export async function install(source: string, project: string) {
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  const tools = (['vite', 'vitest', 'typescript', '@types/node'] as const).map(
    (name) => `${name}@${lock.packages[`node_modules/${name}`].version}`,
  );
  await run(project, 'npm', 'install', '--prefer-offline', '--no-audit', '--no-fund', source, ...tools);
  cpSync(join(project, 'node_modules/lowrez-patience/docs/example'), project, { recursive: true });
}
