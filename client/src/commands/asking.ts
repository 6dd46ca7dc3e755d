// How a command asks the server about the cursor, and what it does with the answer.
import { ProgressLocation, window, workspace } from 'vscode';
import {
  type BaseLanguageClient,
  type RequestType,
  type TextDocumentPositionParams,
  WorkDoneProgress,
  type WorkspaceEdit,
} from 'vscode-languageclient';
import type { SearchParams } from '../../../server/src/protocol';
import { LANGUAGE_ID } from '../language';

export const NO_LOOP_FILE = 'Open a .nloop file first.';
export const TEXT_HAS_CHANGED = 'The text has changed since, so nothing was written. Please ask again.';

export function cursor(client: BaseLanguageClient): TextDocumentPositionParams | undefined {
  const editor = window.activeTextEditor;
  if (editor?.document.languageId === LANGUAGE_ID)
    return client.code2ProtocolConverter.asTextDocumentPositionParams(editor.document, editor.selection.active);
  say(NO_LOOP_FILE);
  return undefined;
}

export function say(message: string | undefined): void {
  if (message) void window.showInformationMessage(message);
}

/** The editor itself does not check the version of an edit that an extension applies. */
export async function applyEdit(client: BaseLanguageClient, edit: WorkspaceEdit): Promise<void> {
  const isStale = edit.documentChanges?.some((change) => {
    if (!('textDocument' in change) || change.textDocument.version === null) return false;
    const uri = client.protocol2CodeConverter.asUri(change.textDocument.uri).toString();
    return workspace.textDocuments.find((document) => document.uri.toString() === uri)?.version !== change.textDocument.version;
  });
  if (isStale) say(TEXT_HAS_CHANGED);
  else await workspace.applyEdit(await client.protocol2CodeConverter.asWorkspaceEdit(edit));
}

let searches = 0;

/** Shows the server's progress, with a Cancel button. A cancelled search has no result. */
export async function search<Params extends SearchParams, Result>(
  client: BaseLanguageClient,
  request: RequestType<Params, Result | null, void>,
  params: Params,
  title: string,
): Promise<Result | null> {
  return window.withProgress({ location: ProgressLocation.Notification, title, cancellable: true }, async (progress, token) => {
    const workDoneToken = `nloop-search-${++searches}`;
    let shown = 0;
    const listener = client.onProgress(WorkDoneProgress.type, workDoneToken, (update) => {
      if (update.kind !== 'report' || update.percentage === undefined) return;
      progress.report({ increment: update.percentage - shown });
      shown = update.percentage;
    });
    try {
      return await client.sendRequest<Result | null>(request.method, { ...params, workDoneToken }, token);
    } catch (error) {
      if (token.isCancellationRequested) return null;
      throw error;
    } finally {
      listener.dispose();
    }
  });
}
