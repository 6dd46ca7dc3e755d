import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { findProgram } from '../../scripts/lib/programs.mjs';
import { ROOT } from '../../scripts/lib/project.mjs';
import { reportMissingTools } from '../editor/harness/missing-tools';
import { ScratchFolder } from '../editor/harness/scratch-folder';
import { LOOP, loopFile, MISTYPED_LOOP, PUZZLE } from '../editor/sample';

const TITLE = 'Neovim, set up as documented, underlines a slip, reads a link out and applies the quick fix';

// Neovim counts bytes and the protocol UTF-16 units. This label tells the two apart.
const LABEL = '🙂 Chaîne 1: ';

const neovim = process.env.NEOVIM ?? findProgram('nvim');
if (neovim) test(TITLE, () => mendSlip(neovim));
else reportMissingTools(TITLE, 'Put nvim on PATH, or name it in NEOVIM.');

function documentedSetUp(): string {
  const [, lua] = /```lua\r?\n(.*?)```/s.exec(fs.readFileSync(path.join(ROOT, 'docs/editors.md'), 'utf8')) ?? [];
  return lua;
}

function mendSlip(program: string): void {
  const folder = new ScratchFolder({
    '../init.lua': documentedSetUp(),
    'grid.txt': PUZZLE,
    'slip.nloop': loopFile('grid.txt', LABEL + MISTYPED_LOOP),
  });
  onTestFinished(() => folder.remove());
  const home = folder.pathOf('..');
  fs.symlinkSync(path.join(ROOT, 'dist/nloop.js'), path.join(home, 'nloop'));

  const args = [
    '--clean',
    '-n',
    '--headless',
    '-u',
    '../init.lua',
    '-l',
    path.join(ROOT, 'test/neovim/mend-a-slip.lua'),
    'slip.nloop',
  ];
  const env = { ...process.env, PATH: [home, process.env.PATH].join(path.delimiter), XDG_STATE_HOME: home };
  const seen: unknown = JSON.parse(execFileSync(program, args, { cwd: folder.root, env, encoding: 'utf8' }));

  expect(seen).toEqual({
    underlined: '-7-',
    hover: expect.stringMatching(/r1c5.*not.*8.*r1c9/s),
    conclusion: expect.stringContaining('r1c5<>3'),
  });
  expect(folder.read('slip.nloop')).toBe(loopFile('grid.txt', LABEL + LOOP));
}
