import { expect, onTestFinished, test } from 'vitest';
import { BROWSER_EDITOR_ADVICE, hasBrowserEditor } from './harness/browser-editor';
import { reportMissingTools } from './harness/missing-tools';
import { findDesktop, runInCodeServer, runOnDesktop } from './harness/run-suite';
import { ScratchFolder } from './harness/scratch-folder';

function testSuite(host: string, run: ((workspace: ScratchFolder) => Promise<number>) | false): void {
  const title = `the editor suite passes in ${host}`;
  if (!run) {
    reportMissingTools(title, BROWSER_EDITOR_ADVICE);
    return;
  }
  test(title, async () => {
    const workspace = new ScratchFolder();
    onTestFinished(() => workspace.remove());
    expect(await run(workspace), 'exit code of the suite, whose report is above').toBe(0);
  });
}

const desktop = await findDesktop();
if (desktop) testSuite('desktop VS Code', (workspace) => runOnDesktop(desktop, workspace));
else testSuite('a Node extension host', hasBrowserEditor && ((workspace) => runInCodeServer('node', workspace)));

testSuite('a web worker', hasBrowserEditor && ((workspace) => runInCodeServer('web-worker', workspace)));
