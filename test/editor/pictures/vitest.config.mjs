import { defineConfig } from 'vitest/config';
import { ROOT } from '../../../scripts/lib/project.mjs';

export default defineConfig({
  root: ROOT,
  test: {
    include: ['test/editor/pictures/retake.ts'],
    globalSetup: 'test/editor/harness/package-extension.ts',
    testTimeout: 600_000,
    hookTimeout: 600_000,
    expect: { poll: { timeout: 60_000 } },
  },
});
