// Runs once before the editor tests: they all see a fresh build, and the browser tests install this very package.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../../scripts/lib/project.mjs';

export const VSIX = path.join(ROOT, 'out/test.vsix');

export function setup(): void {
  fs.mkdirSync(path.dirname(VSIX), { recursive: true });
  execFileSync(process.execPath, ['scripts/package.mjs', VSIX], { cwd: ROOT, stdio: ['ignore', 'ignore', 'inherit'] });
}
