import { Uri, window, workspace } from 'vscode';
import { LOOP, loopFile, PUZZLE, PUZZLE_WITH_THIRD_EIGHT } from '../../sample';
import { expectDiagnostic, expectProved } from '../diagnostics';
import { discardEditors, replaceText } from '../editing';
import { MemoryFileSystem } from '../memory-file-system';
import { test } from '../runner';
import { Sandbox } from '../sandbox';

async function openUntitled(content: string) {
  return (await window.showTextDocument(await workspace.openTextDocument({ language: 'nloop', content }))).document;
}

test('an untitled buffer is checked against the grid pasted into it', async () => {
  const loops = await openUntitled(`${PUZZLE}\n${LOOP}\n`);
  await expectProved(loops);
  await replaceText(loops, '-3-', '-7-');
  await expectDiagnostic(loops, 'missing-candidate');
});

test('an untitled buffer has no folder in which to find a puzzle, and says so', async () => {
  await expectDiagnostic(await openUntitled(loopFile('grid.txt')), 'puzzle');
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
