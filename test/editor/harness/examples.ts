import fs from 'node:fs';
import path from 'node:path';
import { ROOT } from '../../../scripts/lib/project.mjs';
import type { Files } from './scratch-folder';

const FOLDER = path.join(ROOT, 'examples');

/** The examples, for a workspace of a test's own. */
export const EXAMPLES: Files = Object.fromEntries(
  fs
    .readdirSync(FOLDER, { recursive: true, encoding: 'utf8' })
    .filter((file) => fs.statSync(path.join(FOLDER, file)).isFile())
    .map((file) => [file, fs.readFileSync(path.join(FOLDER, file), 'utf8')]),
);
