import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

/** The folder of a package such as `js-dos@8.4.1`. It goes into .cache/ at first use, so that no install has to carry it. */
export function peerFolder(peer: string) {
  const folder = fileURLToPath(new URL(`../../.cache/${peer}/`, import.meta.url));
  const installed = `${folder}node_modules/${peer.slice(0, peer.lastIndexOf('@'))}`;
  if (existsSync(installed)) return installed;
  console.log(`Installing ${peer} into .cache/…`);
  mkdirSync(folder, { recursive: true });
  const command = `npm install --prefix . --no-save --ignore-scripts --legacy-peer-deps --loglevel=error ${peer}`;
  if (spawnSync(command, { cwd: folder, shell: true, stdio: 'inherit' }).status !== 0)
    throw new Error(`${peer} could not be installed.`);
  return installed;
}
