// The one way in which the project's TypeScript becomes runnable JavaScript.
import { build } from 'esbuild';
import { ROOT } from './project.mjs';

// ES modules first: unused code drops out of them, and some packages' `main` cannot be bundled.
export const FOR_NODE = { platform: 'node', target: 'node20', format: 'cjs', mainFields: ['module', 'main'] };
export const FOR_BROWSER = { platform: 'browser', target: 'es2022' };

/** Takes esbuild's options. A failure ends the process, since esbuild has already explained it. */
export async function bundle({ entry, external = [], ...options }) {
  try {
    await build({ absWorkingDir: ROOT, entryPoints: [entry], bundle: true, external: ['vscode', ...external], ...options });
  } catch (error) {
    if (!error.errors) throw error;
    process.exit(1);
  }
}
