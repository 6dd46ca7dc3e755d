// Draws each lesson of the walkthrough in each theme, with the command that players have. Build first.
import { execFileSync } from 'node:child_process';
import fs from 'node:fs';
import path from 'node:path';
import { readJson, ROOT } from './lib/project.mjs';

const THEMES = { light: 'light', dark: 'dark', hc: 'high-contrast', hcLight: 'high-contrast-light' };

/** The lesson on links opens on its second chain, and the hunt shows the loop that it leads to. */
const SUBJECTS = {
  link: ['client/media/walkthrough/link.nloop', '--chain', '2', '--link', '1'],
  hunt: ['examples/2-kinds-of-loop.nloop', '--chain', '2'],
};

for (const { id, media } of readJson('package.json').contributes.walkthroughs[0].steps) {
  for (const [key, theme] of Object.entries(THEMES)) {
    const subject = SUBJECTS[id] ?? [`client/media/walkthrough/${id}.nloop`];
    fs.writeFileSync(
      path.join(ROOT, media.image[key]),
      execFileSync(process.execPath, ['dist/nloop.js', 'svg', ...subject, '--theme', theme], { cwd: ROOT }),
    );
  }
}
