import { Range, type TextDocument, workspace, WorkspaceEdit } from 'vscode';
import { LANGUAGE_ID } from './language';

/** A new, unsaved .nloop file. */
export async function newUntitled(content: string): Promise<TextDocument> {
  const document = await workspace.openTextDocument({ language: LANGUAGE_ID, content });
  // Right after an untitled buffer was closed, the editor can hand back its text under the same name.
  if (document.getText().replaceAll('\r\n', '\n') !== content) {
    const edit = new WorkspaceEdit();
    edit.replace(document.uri, new Range(0, 0, document.lineCount, 0), content);
    await workspace.applyEdit(edit);
  }
  return document;
}
