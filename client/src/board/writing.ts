// The board changes nothing but the text, and draws whatever the text then says.
import { commands, Selection, window, workspace, WorkspaceEdit } from 'vscode';
import type { BaseLanguageClient, TextEdit } from 'vscode-languageclient';
import type { Focus } from './focus';

/** Leaves the cursor after the last edit, where the next link would go. Edits for an older text are dropped. */
export async function writeAtFocus(
  client: BaseLanguageClient,
  focus: Focus,
  version: number,
  edits: readonly TextEdit[],
): Promise<void> {
  const { document } = focus;
  if (document?.version !== version) return;
  const converted = await client.protocol2CodeConverter.asTextEdits([...edits]);
  const afterLast = document.getText().length - Math.max(...converted.map(({ range }) => document.offsetAt(range.end)));
  const change = new WorkspaceEdit();
  change.set(document.uri, converted);
  if (!(await workspace.applyEdit(change))) return;

  const offset = document.getText().length - afterLast;
  const { editor } = focus;
  if (editor) {
    editor.selection = new Selection(document.positionAt(offset), document.positionAt(offset));
    editor.revealRange(editor.selection);
  }
  focus.moveTo(document, offset);
}

/** Undo acts on the editor that has the keyboard, so the text takes it. */
export async function undoAtFocus({ document, editor }: Focus): Promise<void> {
  if (!document) return;
  await window.showTextDocument(document, editor?.viewColumn);
  await commands.executeCommand('undo');
}
