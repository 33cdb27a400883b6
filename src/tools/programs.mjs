// Finds the programs that tests need, and installs Debian's packages of those that are missing.
import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';

/** @type {(command: string, ...parameters: string[]) => boolean} */
export function succeeds(command, ...parameters) {
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  return spawnSync(command, parameters, { stdio: 'inherit', env }).status === 0;
}

export const canInstallPackages = () => process.getuid?.() === 0 && !spawnSync('apt-get', ['--version']).error;

/** @param {string[]} packages */
export function installPackages(packages) {
  console.log(`Installing Debian's ${packages.join(', ')}.`);
  // One unreachable source fails the update, though the others may still have the package.
  succeeds('apt-get', 'update');
  succeeds('apt-get', 'install', '--yes', '--no-install-recommends', ...packages);
}

/**
 * The path of a program that goes by one of these names.
 * @type {(names: string[], packages: string[]) => string}
 */
export function ensureProgram(names, packages) {
  const paths = (process.env.PATH ?? '').split(delimiter).flatMap((folder) => names.map((name) => join(folder, name)));
  if (!paths.some(existsSync) && canInstallPackages()) installPackages(packages);
  const found = paths.find(existsSync);
  if (found) return found;
  throw new Error(`${names.join(' or ')} is not on PATH. On Debian: sudo apt-get install ${packages.join(' ')}`);
}
