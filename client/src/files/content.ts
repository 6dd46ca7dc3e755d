// What a file holds right now, as the player sees it.
import { FileSystemError, FileType, type Uri, workspace } from 'vscode';
import type { FileContent, ReadFailure } from '../../../server/src/protocol';

const FAILURE_BY_ERROR_CODE: Partial<Record<string, ReadFailure>> = {
  FileNotFound: 'missing',
  FileNotADirectory: 'missing',
  FileIsADirectory: 'not-a-file',
};

export async function readContent(file: Uri, maxBytes: number): Promise<FileContent> {
  // A buffer without edits is no better than its file: it can outlive it, lag behind it or guess its encoding wrong.
  const edited = workspace.textDocuments.find(({ isDirty, uri }) => isDirty && uri.toString() === file.toString());
  if (edited) {
    const text = edited.getText();
    return text.length > maxBytes ? { failure: 'too-large' } : { text, version: edited.version };
  }
  try {
    return await readSaved(file, maxBytes);
  } catch (error) {
    return { failure: (error instanceof FileSystemError && FAILURE_BY_ERROR_CODE[error.code]) || 'unreadable' };
  }
}

async function readSaved(file: Uri, maxBytes: number): Promise<FileContent> {
  // Looking first keeps us from hanging on a pipe or loading a huge file.
  const { type, size } = await workspace.fs.stat(file);
  if ((type & FileType.File) === 0) return { failure: 'not-a-file' };
  if (size > maxBytes) return { failure: 'too-large' };

  const bytes = await workspace.fs.readFile(file);
  return bytes.length > maxBytes ? { failure: 'too-large' } : { base64: toBase64(bytes) };
}

/** In pieces, since a call takes only so many arguments; and without Buffer, which browsers lack. */
function toBase64(bytes: Uint8Array): string {
  const pieceLength = 8192;
  let binary = '';
  for (let start = 0; start < bytes.length; start += pieceLength) {
    binary += String.fromCharCode(...bytes.subarray(start, start + pieceLength));
  }
  return btoa(binary);
}
