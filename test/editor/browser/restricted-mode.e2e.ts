import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import { beforeAll, expect, test } from 'vitest';
import { describePackaged, screenshotPath } from '../harness/describe-packaged';
import { loopFile, PUZZLE } from '../sample';

const WAYS_OUT = {
  'parent.nloop': '../outside/grid.txt',
  'linked-file.nloop': 'link.txt',
  'linked-folder.nloop': 'link/grid.txt',
};

const files = {
  '../outside/grid.txt': PUZZLE,
  'grids/grid.txt': PUZZLE,
  'inside.nloop': loopFile('grids/grid.txt'),
  'pipe.nloop': loopFile('pipe'),
  ...Object.fromEntries(Object.entries(WAYS_OUT).map(([file, puzzle]) => [file, loopFile(puzzle)])),
};

describePackaged('Restricted Mode', { files, restricted: true }, (workbench) => {
  beforeAll(() => {
    const { folder } = workbench();
    fs.symlinkSync('../outside/grid.txt', folder.pathOf('link.txt'));
    fs.symlinkSync('../outside', folder.pathOf('link'));
    execFileSync('mkfifo', [folder.pathOf('pipe')]);
  });

  test('reads a puzzle inside the workspace', async () => {
    const editor = workbench();
    await editor.page.locator('.statusbar', { hasText: 'Restricted Mode' }).waitFor();
    await editor.openFile('inside.nloop');
    await editor.expectProved();
  });

  test('refuses a pipe instead of waiting on it', async () => {
    await workbench().openFile('pipe.nloop');
    await expect.poll(() => workbench().hoverOver('pipe')).toMatch(/not a regular file/);
  });

  test.each(Object.entries(WAYS_OUT))('does not let %s read %s', async (file, puzzle) => {
    const editor = workbench();
    await editor.openFile(file);
    await expect.poll(() => editor.hoverOver(puzzle)).toMatch(/not trusted/);
    await editor.page.screenshot({ path: screenshotPath('restricted') });
  });

  test('reads them all once the workspace is trusted', async () => {
    const editor = workbench();
    await editor.runCommand('Workspaces: Manage Workspace Trust');
    await editor.page
      .locator('.workspace-trust-editor')
      .getByRole('button', { name: /^Trust\b/ })
      .first()
      .click();
    await editor.page.locator('.statusbar', { hasText: 'Restricted Mode' }).waitFor({ state: 'hidden' });
    await editor.page.keyboard.press('Escape');
    for (const file of Object.keys(WAYS_OUT)) {
      await editor.openFile(file);
      await editor.expectProved();
    }
  });
});
