import { expect, test } from 'vitest';
import { describePackaged, screenshotPath } from '../harness/describe-packaged';
import { type Theme, THEMES, type Workbench } from '../harness/workbench';
import { LOOP, PUZZLE } from '../sample';

const files = {
  'loops.nloop': `# A comment\n${PUZZLE}\nProse.\n${LOOP}\n(8)r1c5=r1c9-(8=6)r8c9-r7c7=(6-3)r4c7=(3)r4c5 => -3r1c5\n`,
  'lesson.md': `Prose.\n\n\`\`\`nloop\n${LOOP}\n\`\`\`\n`,
};

const SAMPLES = ['Prose.', 'r1c9', '=8=', '-8-'];

async function countColours({ editor }: Workbench): Promise<number> {
  const colourOf = (text: string) =>
    editor
      .locator('.view-line span span', { hasText: text })
      .first()
      .evaluate((token) => getComputedStyle(token).color);
  return new Set(await Promise.all(SAMPLES.map(colourOf))).size;
}

describePackaged('prose, cells, strong links and weak links', { files }, (workbench) => {
  test('look different in a Markdown fence', async () => {
    await workbench().openFile('lesson.md');
    await expect.poll(() => countColours(workbench())).toBe(SAMPLES.length);
  });

  test.each(Object.keys(THEMES) as Theme[])('look different in the %s theme', async (theme) => {
    const editor = workbench();
    await editor.openFile('loops.nloop');
    await editor.useTheme(theme);
    await expect.poll(() => countColours(editor)).toBe(SAMPLES.length);
    await editor.page.screenshot({ path: screenshotPath(`colours ${theme}`) });
  });
});
