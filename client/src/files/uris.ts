import { Uri } from 'vscode';

/** One spelling for each file: no `.` or `..`, no fragment, and the editor's own escapes. */
export function normalise(uri: string): Uri {
  const parsed = Uri.parse(uri).with({ fragment: '' });
  return parsed.path === '' ? parsed : Uri.joinPath(parsed, '.');
}

export const parentOf = (uri: Uri): Uri => Uri.joinPath(uri, '..');
