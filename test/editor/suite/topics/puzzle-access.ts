import { LIMITS } from '../../../../server/src/limits';
import { loopFile, PUZZLE } from '../../sample';
import { expectDiagnostic, expectProved } from '../diagnostics';
import { test } from '../runner';

test('a puzzle saved as UTF-16 reaches the server byte for byte', async (sandbox) => {
  const utf16 = Uint16Array.from(`\ufeff${PUZZLE}`, (character) => character.charCodeAt(0));
  await sandbox.write('grid.txt', new Uint8Array(utf16.buffer));
  await expectProved(await sandbox.open('loops.nloop', loopFile('grid.txt')));
});

test('a folder is not read as a puzzle', async (sandbox) => {
  await sandbox.write('grids/grid.txt', PUZZLE);
  await expectDiagnostic(await sandbox.open('loops.nloop', loopFile('grids')), 'puzzle', /not a regular file/);
});

test('a puzzle file past the size limit is not read', async (sandbox) => {
  await sandbox.write('grid.txt', PUZZLE.padEnd(LIMITS.fileSize + 1));
  await expectDiagnostic(await sandbox.open('loops.nloop', loopFile('grid.txt')), 'limit');
});
