// Which files a `.nloop` file may link. It may have come from a stranger, so it gets no more than it needs.
import { FileType, type Uri, workspace } from 'vscode';
import { LANGUAGE_ID } from '../language';
import { parentOf } from './uris';

export async function mayRead(file: Uri): Promise<boolean> {
  if (isNetworkAddress(file) || !isOnFileSystemInUse(file)) return false;
  return workspace.isTrusted || (await staysInWorkspace(file));
}

/** A URL or a UNC path: merely looking at one would contact its host. */
function isNetworkAddress({ scheme, authority, path }: Uri): boolean {
  return /^https?$/i.test(scheme) || (scheme === 'file' && authority !== '') || /^[/\\]{2}/.test(path);
}

/** The local disk, or wherever the workspace or an open `.nloop` file already lives. */
function isOnFileSystemInUse(file: Uri): boolean {
  const inUse = [
    ...(workspace.workspaceFolders ?? []),
    ...workspace.textDocuments.filter(({ languageId }) => languageId === LANGUAGE_ID),
  ];
  return (
    file.scheme === 'file' ||
    inUse.some(({ uri }) => uri.scheme === file.scheme && uri.authority.toLowerCase() === file.authority.toLowerCase())
  );
}

/** The editor cannot tell where a symbolic link leads, so any link on the way counts as leaving. */
async function staysInWorkspace(file: Uri): Promise<boolean> {
  const root = workspace.getWorkspaceFolder(file)?.uri;
  // A Windows host would take a backslash for a separator, and `..\` is not normalised away.
  if (!root || file.path.includes('\\')) return false;

  const steps: Uri[] = [];
  for (let step = file; step.path.length > root.path.length; step = parentOf(step)) steps.unshift(step);
  for (const step of steps) {
    if (await isSymbolicLink(step)) return false;
  }
  return true;
}

async function isSymbolicLink(uri: Uri): Promise<boolean> {
  try {
    return ((await workspace.fs.stat(uri)).type & FileType.SymbolicLink) !== 0;
  } catch {
    // What cannot be looked at cannot be read through either, and the read will say why.
    return false;
  }
}
