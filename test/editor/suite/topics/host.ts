import { assert } from 'chai';
import { commands, extensions } from 'vscode';
import { name, publisher } from '../../../../package.json';
import { loopFile, PUZZLE, PUZZLE_WITH_THIRD_EIGHT } from '../../sample';
import { expectDiagnostic, expectProved } from '../diagnostics';
import { host, test } from '../runner';

test('the extension activates, in the kind of host that was asked for', async () => {
  assert.equal('WorkerGlobalScope' in globalThis ? 'web-worker' : 'node', host);
  const extension = extensions.getExtension(`${publisher}.${name}`);
  assert.exists(extension);
  await extension.activate();
});

test('a server restarted by command still reads and follows the puzzle', async (sandbox) => {
  await sandbox.write('grid.txt', PUZZLE);
  const loops = await sandbox.open('loops.nloop', loopFile('grid.txt'));
  await expectProved(loops);

  await commands.executeCommand('nloop.restartServer');
  await expectProved(loops);
  await sandbox.write('grid.txt', PUZZLE_WITH_THIRD_EIGHT);
  await expectDiagnostic(loops, 'not-strong');
});
