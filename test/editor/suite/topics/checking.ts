import { assert } from 'chai';
import { DiagnosticSeverity } from 'vscode';
import { loopFile, MISTYPED_LOOP, PUZZLE, PUZZLE_WITH_THIRD_EIGHT } from '../../sample';
import { expectDiagnostic, expectNoDiagnostics, expectProved } from '../diagnostics';
import { applyCodeAction, closeWithoutSaving, codeActions, hoverText, replaceText } from '../editing';
import { test } from '../runner';

test('a sound loop gets its conclusion as an info', async (sandbox) => {
  await sandbox.write('grid.txt', PUZZLE);
  const { severity, message } = await expectProved(await sandbox.open('loops.nloop', loopFile('grid.txt')));
  assert.equal(severity, DiagnosticSeverity.Information);
  assert.include(message, 'r1c5<>3');
});

test('a broken link is underlined, and its counterexample points into the puzzle', async (sandbox) => {
  await sandbox.write('grid.txt', PUZZLE_WITH_THIRD_EIGHT);
  const loops = await sandbox.open('loops.nloop', loopFile('grid.txt'));
  const { severity, range, message, relatedInformation = [] } = await expectDiagnostic(loops, 'not-strong');
  assert.equal(severity, DiagnosticSeverity.Error);
  assert.equal(loops.getText(range), '=8=');
  assert.include(message, 'r1c4');
  assert.include(
    relatedInformation.map(({ location }) => location.uri.toString()),
    sandbox.uriOf('grid.txt').toString(),
  );
});

test('typing a slip shows an error, and closing the file clears it', async (sandbox) => {
  await sandbox.write('grid.txt', PUZZLE);
  const loops = await sandbox.open('loops.nloop', loopFile('grid.txt'));
  await expectProved(loops);

  await replaceText(loops, '-3-', '-7-');
  await expectDiagnostic(loops, 'missing-candidate');
  await closeWithoutSaving(loops);
  await expectNoDiagnostics(loops);
});

test('a hover reads a link out', async (sandbox) => {
  await sandbox.write('grid.txt', PUZZLE);
  const loops = await sandbox.open('loops.nloop', loopFile('grid.txt'));
  await expectProved(loops);
  assert.match(await hoverText(loops, '=8='), /r1c5.*not.*8.*r1c9.*row 1/s);
});

test('the first quick fix undoes a mistyped digit', async (sandbox) => {
  await sandbox.write('grid.txt', PUZZLE);
  const loops = await sandbox.open('loops.nloop', loopFile('grid.txt', MISTYPED_LOOP));
  const { range } = await expectDiagnostic(loops, 'missing-candidate');

  const fixes = await codeActions(loops, range);
  assert.isNotEmpty(fixes);
  await applyCodeAction(fixes[0]);
  assert.equal(loops.getText(), loopFile('grid.txt'));
  await expectProved(loops);
});
