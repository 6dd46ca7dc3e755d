// The server leaves the disk alone: it asks the editor for puzzle files, and is told when they change.
import { type ExtensionContext, FileType, workspace } from 'vscode';
import type { BaseLanguageClient } from 'vscode-languageclient';
import { fileChanged, listFolder, readFile } from '../../../server/src/protocol';
import { mayRead } from './access';
import { readContent } from './content';
import { FileTracker } from './tracker';
import { normalise } from './uris';

export function registerFileService(context: ExtensionContext, client: BaseLanguageClient): void {
  const tracker = new FileTracker((uri) => {
    // The client logs a failure, and a restarted server reads everything afresh.
    if (client.isRunning()) client.sendNotification(fileChanged, { uri }).catch(() => undefined);
  });

  context.subscriptions.push(
    tracker,
    client.onRequest(readFile, async ({ uri, maxBytes }) => {
      const file = normalise(uri);
      // Tracking comes first, so that no change can slip in between the read and the watch.
      tracker.track(file, uri);
      if (!(await mayRead(file))) return { failure: 'forbidden' };
      tracker.watchFolderOf(file);
      return readContent(file, maxBytes);
    }),
  );

  context.subscriptions.push(
    client.onRequest(listFolder, async ({ uri }) => {
      const folder = normalise(uri);
      const entries = (await mayRead(folder)) ? await workspace.fs.readDirectory(folder).then(undefined, () => []) : [];
      return entries.map(([name, type]) => ({ name, isFolder: (type & FileType.Directory) !== 0 }));
    }),
  );
}
