// A test runner small enough to work in a web worker.
import { discardEditors } from './editing';
import { LOG_PREFIX, type SuiteOptions } from './options';
import { Sandbox } from './sandbox';

/** Filled in by the bundler. */
declare const SUITE_OPTIONS: SuiteOptions;
export const { host, only } = SUITE_OPTIONS;

type TestBody = (sandbox: Sandbox) => Promise<void>;
const tests: { title: string; body: TestBody }[] = [];

/** Each test gets an empty folder in the workspace, and starts with no editor open. */
export function test(title: string, body: TestBody): void {
  if (title.includes(only)) tests.push({ title, body });
}

export async function run(): Promise<void> {
  let failures = 0;
  for (const [index, { title, body }] of tests.entries()) {
    try {
      await body(await Sandbox.inWorkspace(`test-${index + 1}`));
      console.log(`${LOG_PREFIX} ok   ${title}`);
    } catch (error) {
      failures++;
      console.log(`${LOG_PREFIX} FAIL ${title}\n${String(error)}`);
    }
    await discardEditors();
  }
  console.log(`${LOG_PREFIX} ${tests.length - failures} passed, ${failures} failed`);
  if (tests.length === 0) throw new Error(`No test's title holds "${only}".`);
  if (failures > 0) throw new Error(`${failures} of the editor suite's tests failed.`);
}
