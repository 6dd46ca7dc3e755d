// What a player does to a document, through the editor's API.
import { assert } from 'chai';
import {
  type CodeAction,
  CodeActionKind,
  commands,
  type Hover,
  Range,
  type TextDocument,
  window,
  workspace,
  WorkspaceEdit,
} from 'vscode';

export function rangeOf(document: TextDocument, text: string): Range {
  const start = document.getText().indexOf(text);
  assert.isAtLeast(start, 0, `the document should hold ${text}`);
  return new Range(document.positionAt(start), document.positionAt(start + text.length));
}

/** Leaves the document unsaved. */
export async function replaceText(document: TextDocument, oldText: string, newText: string): Promise<void> {
  const edit = new WorkspaceEdit();
  edit.replace(document.uri, rangeOf(document, oldText), newText);
  assert.isTrue(await workspace.applyEdit(edit));
}

/** What the hovers say on the middle of this text. */
export async function hoverText(document: TextDocument, text: string): Promise<string> {
  const middle = rangeOf(document, text).start.translate(0, Math.floor(text.length / 2));
  const hovers = await commands.executeCommand<Hover[]>('vscode.executeHoverProvider', document.uri, middle);
  return hovers
    .flatMap(({ contents }) => contents)
    .map((part) => (typeof part === 'string' ? part : part.value))
    .join('\n');
}

/** With their edits resolved, best first. */
export async function codeActions(document: TextDocument, range: Range, kind = CodeActionKind.QuickFix): Promise<CodeAction[]> {
  const actionsToResolve = 50;
  return commands.executeCommand<CodeAction[]>(
    'vscode.executeCodeActionProvider',
    document.uri,
    range,
    kind.value,
    actionsToResolve,
  );
}

export async function applyCodeAction({ edit, command }: CodeAction): Promise<void> {
  if (edit) assert.isTrue(await workspace.applyEdit(edit));
  if (command) await commands.executeCommand(command.command, ...(command.arguments ?? []));
}

export async function closeWithoutSaving(document: TextDocument): Promise<void> {
  await window.showTextDocument(document);
  await commands.executeCommand('workbench.action.revertAndCloseActiveEditor');
}

/** Unsaved documents go first: closing one would wait for an answer to "save?". */
export async function discardEditors(): Promise<void> {
  for (const document of workspace.textDocuments.filter(({ isDirty }) => isDirty)) await closeWithoutSaving(document);
  await commands.executeCommand('workbench.action.closeAllEditors');
}
