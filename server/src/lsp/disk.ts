import { closeSync, constants, fstatSync, openSync, readFileSync, statSync } from 'node:fs';
import { readdir } from 'node:fs/promises';
import { URI } from 'vscode-uri';
import type { Content } from '../features/puzzle-library';
import { LIMITS } from '../limits';
import type { FolderEntry } from '../protocol';

/** Only regular files under the size cap: a pipe or a device could block for ever. */
export function readPath(path: string): Content {
  let handle: number | undefined;
  try {
    if (!statSync(path).isFile()) return { failure: 'not-a-file' };
    handle = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const file = fstatSync(handle);
    if (!file.isFile()) return { failure: 'not-a-file' };
    return file.size > LIMITS.fileSize ? { failure: 'too-large' } : { bytes: readFileSync(handle) };
  } catch (error) {
    const { code } = error as NodeJS.ErrnoException;
    return { failure: code === 'ENOENT' || code === 'ENOTDIR' ? 'missing' : 'unreadable' };
  } finally {
    if (handle !== undefined) closeSync(handle);
  }
}

export function readFromDisk(uri: string): Promise<Content> {
  const parsed = URI.parse(uri);
  return Promise.resolve(parsed.scheme === 'file' ? readPath(parsed.fsPath) : { failure: 'missing' });
}

export function listOnDisk(uri: string): Promise<FolderEntry[]> {
  const parsed = URI.parse(uri);
  const entries = parsed.scheme === 'file' ? readdir(parsed.fsPath, { withFileTypes: true }) : Promise.resolve([]);
  return entries.then((found) => found.map((entry) => ({ name: entry.name, isFolder: entry.isDirectory() }))).catch(() => []);
}
