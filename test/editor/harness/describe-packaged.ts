import path from 'node:path';
import { afterAll, afterEach, beforeAll, describe } from 'vitest';
import { ROOT } from '../../../scripts/lib/project.mjs';
import {
  BROWSER_EDITOR_ADVICE,
  type BrowserEditor,
  hasBrowserEditor,
  launchBrowserEditor,
  type LaunchOptions,
} from './browser-editor';
import { reportMissingTools } from './missing-tools';
import { VSIX } from './package-extension';
import { type Files, ScratchFolder } from './scratch-folder';
import { Workbench } from './workbench';

export interface Scene extends Omit<LaunchOptions, 'vsix'> {
  /** What the workspace holds. */
  readonly files: Files;
}

/** Where a test's pictures go. */
export const screenshotPath = (name: string): string => path.join(ROOT, 'out/screenshots', `${name.replace(/\W+/g, '-')}.png`);

/** A group of tests that share one editor with the .vsix installed. A test that fails leaves a screenshot. */
export function describePackaged(
  title: string,
  { files, ...options }: Scene,
  defineTests: (workbench: () => Workbench) => void,
): void {
  if (!hasBrowserEditor) {
    reportMissingTools(title, BROWSER_EDITOR_ADVICE);
    return;
  }
  describe(title, () => {
    let folder: ScratchFolder;
    let editor: BrowserEditor | undefined;
    let workbench: Workbench;

    beforeAll(async () => {
      folder = new ScratchFolder(files);
      editor = await launchBrowserEditor({ ...options, vsix: VSIX });
      await editor.page.goto(editor.server.addressOf(folder.root));
      await editor.page.locator('.explorer-item').first().waitFor();
      workbench = new Workbench(editor, folder);
    });
    afterEach(async ({ task }) => {
      if (task.result?.state === 'fail') await editor?.page.screenshot({ path: screenshotPath(`failed ${task.name}`) });
    });
    afterAll(async () => {
      await editor?.close();
      folder.remove();
    });

    defineTests(() => workbench);
  });
}
