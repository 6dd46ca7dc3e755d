import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';

export type Files = Readonly<Record<string, string | Uint8Array>>;

/** A throwaway folder. The one above it is throwaway too, so `../name` is a safe place outside a workspace. */
export class ScratchFolder {
  private readonly parent = fs.realpathSync(fs.mkdtempSync(path.join(os.tmpdir(), 'nloop-test-')));
  readonly root: string;

  constructor(files: Files = {}, name = 'puzzles') {
    this.root = path.join(this.parent, name);
    fs.mkdirSync(this.root);
    for (const [file, content] of Object.entries(files)) this.write(file, content);
  }

  pathOf(file: string): string {
    return path.join(this.root, file);
  }

  read(file: string): string {
    return fs.readFileSync(this.pathOf(file), 'utf8');
  }

  write(file: string, content: string | Uint8Array): void {
    fs.mkdirSync(path.dirname(this.pathOf(file)), { recursive: true });
    fs.writeFileSync(this.pathOf(file), content);
  }

  remove(): void {
    fs.rmSync(this.parent, { recursive: true, force: true, maxRetries: 10 });
  }
}
