import fs from 'node:fs';
import path from 'node:path';

/**
 * The first of these programs that is on PATH.
 * @param {string[]} names
 * @returns {string | undefined}
 */
export function findProgram(...names) {
  const folders = (process.env.PATH ?? '').split(path.delimiter).filter(Boolean);
  const extensions = process.platform === 'win32' ? ['.exe', '.cmd'] : [''];
  return names
    .flatMap((name) => folders.flatMap((folder) => extensions.map((extension) => path.join(folder, name + extension))))
    .find((file) => fs.statSync(file, { throwIfNoEntry: false })?.isFile());
}
