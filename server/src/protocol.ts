// What the extension and the language server say to each other beyond the standard protocol.
import { NotificationType, RequestType } from 'vscode-languageserver-protocol';

export interface InitializationOptions {
  /** The client answers `readFile` and sends `fileChanged`, so the server leaves the disk alone. */
  readonly readsFiles?: boolean;
}

export type ReadFailure = 'missing' | 'not-a-file' | 'too-large' | 'forbidden' | 'unreadable';

/** An open buffer comes as text, a saved file as bytes. */
export type FileContent =
  | { readonly text: string; readonly version: number }
  | { readonly base64: string }
  | { readonly failure: ReadFailure };

/** Server to client. From then on the client reports every change to the file, even if it is missing now. */
export const readFile = new RequestType<{ uri: string; maxBytes: number }, FileContent, void>('nloop/readFile');

/** Client to server: a file that was read has been edited, saved, reverted, created or deleted. */
export const fileChanged = new NotificationType<{ uri: string }>('nloop/fileChanged');
