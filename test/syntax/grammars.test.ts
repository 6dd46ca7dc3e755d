import { spawnSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { ROOT, toolScript } from '../../scripts/lib/project.mjs';

const FOLDER = path.join(ROOT, 'test/syntax');

test.each(fs.readdirSync(FOLDER).filter((file) => file.endsWith('.txt')))('the colours marked in %s', (fixture) => {
  // The tool finds the grammars through the manifest, as the editor does.
  const args = [toolScript('vscode-tmgrammar-test'), `test/syntax/${fixture}`];
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { cwd: ROOT, encoding: 'utf8' });
  expect(status, stdout + stderr).toBe(0);
});
