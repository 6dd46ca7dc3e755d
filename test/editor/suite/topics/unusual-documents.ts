import { assert } from 'chai';
import { commands, type TextDocument, Uri, window, workspace } from 'vscode';
import { LOOP, loopFile, PUZZLE, PUZZLE_WITH_THIRD_EIGHT } from '../../sample';
import { expectDiagnostic, expectProved } from '../diagnostics';
import { discardEditors, replaceText } from '../editing';
import { eventually } from '../eventually';
import { MemoryFileSystem } from '../memory-file-system';
import { test } from '../runner';
import { Sandbox } from '../sandbox';

/** By command, as a player does: `openTextDocument` can bring back the text of a buffer that was just closed. */
async function openUntitled(content: string): Promise<TextDocument> {
  await commands.executeCommand('workbench.action.files.newUntitledFile', { languageId: 'nloop' });
  const document = await eventually(() => {
    const active = window.activeTextEditor?.document;
    assert(active?.isUntitled, 'an untitled buffer should be active');
    return active;
  });
  await replaceText(document, document.getText(), content);
  return document;
}

test('an untitled buffer is checked against the grid pasted into it', async () => {
  const loops = await openUntitled(`${PUZZLE}\n${LOOP}\n`);
  await expectProved(loops);
  await replaceText(loops, '-3-', '-7-');
  await expectDiagnostic(loops, 'missing-candidate');
});

test('an untitled buffer has no folder in which to find a puzzle, and says so', async () => {
  await expectDiagnostic(await openUntitled(loopFile('grid.txt')), 'puzzle', /no folder/);
});

test('a puzzle on a virtual file system is read and followed', async () => {
  const registration = workspace.registerFileSystemProvider('memory', new MemoryFileSystem());
  try {
    const memory = new Sandbox(Uri.parse('memory:/'));
    await memory.write('grid.txt', PUZZLE);
    const loops = await memory.open('loops.nloop', loopFile('grid.txt'));
    await expectProved(loops);
    await memory.write('grid.txt', PUZZLE_WITH_THIRD_EIGHT);
    await expectDiagnostic(loops, 'not-strong');
  } finally {
    await discardEditors();
    registration.dispose();
  }
});
