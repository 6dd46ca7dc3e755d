import fs from 'node:fs';
import { unzipSync } from 'fflate';
import { expect, test } from 'vitest';
import { VSIX } from './harness/package-extension';

test('the .vsix is under 1 MB without its pictures', () => {
  const archive = fs.readFileSync(VSIX);
  let pictureBytes = 0;
  unzipSync(archive, {
    filter({ name, size }) {
      if (/\.(png|gif|jpe?g)$/.test(name)) pictureBytes += size;
      return false;
    },
  });
  expect(archive.length - pictureBytes).toBeLessThan(1_000_000);
});
