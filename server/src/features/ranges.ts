import type { Range, TextDocument, TextEdit } from 'vscode-languageserver-textdocument';
import type { Edit, Span } from '../text';

export const rangeOf = (document: TextDocument, span: Span): Range => ({
  start: document.positionAt(span.start),
  end: document.positionAt(span.end),
});

/** Edits are written with `\n`. A file keeps the line breaks that it has. */
export function withLineBreaksOf(text: string, edits: readonly Edit[]): Edit[] {
  const lineBreak = edits.some((edit) => edit.text.includes('\n')) ? /\r\n?|\n/.exec(text)?.[0] : undefined;
  return edits.map((edit) => (lineBreak ? { ...edit, text: edit.text.replace(/\r?\n/g, lineBreak) } : edit));
}

export const textEdits = (document: TextDocument, edits: readonly Edit[]): TextEdit[] =>
  withLineBreaksOf(document.getText(), edits).map((edit) => ({ range: rangeOf(document, edit), newText: edit.text }));
