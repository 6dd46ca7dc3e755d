// Where the project is, and how to run the tools that it installs.
import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('../..', import.meta.url));

export const readJson = (...segments) => JSON.parse(fs.readFileSync(path.join(ROOT, ...segments), 'utf8'));

/** Runs Node in the project's folder. A failure ends this process with the same exit code. */
export function runNode(...args) {
  const { status, error } = spawnSync(process.execPath, args, { cwd: ROOT, stdio: 'inherit' });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

/** The script behind a package's command. Handing it to Node needs no shell, on any system. */
export function toolScript(packageName, command = packageName) {
  const { bin } = readJson('node_modules', packageName, 'package.json');
  return path.join(ROOT, 'node_modules', packageName, typeof bin === 'string' ? bin : bin[command]);
}
