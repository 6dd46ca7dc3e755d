import { test } from 'vitest';

/** Stands in for tests that cannot run here: a loud skip for a developer, a failure in CI. */
export function reportMissingTools(title: string, advice: string): void {
  test(title, ({ skip }) => {
    if (process.env.CI === 'true') throw new Error(`Cannot run in CI. ${advice}`);
    const rule = '!'.repeat(100);
    process.stderr.write(`\n${rule}\nSKIPPED: ${title}\n${advice}\n${rule}\n\n`);
    skip();
  });
}
