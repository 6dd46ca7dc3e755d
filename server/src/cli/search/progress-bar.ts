const WIDTH = 30;
/** Quick work shows no bar at all. */
const MS_BETWEEN_DRAWINGS = 200;

/** On standard error, and only if that is a terminal. */
export class ProgressBar {
  private lastDrawn = performance.now();
  private line = '';

  constructor(private readonly total: number) {}

  /** `done` counts puzzles, and may end in a part of one. */
  show(done: number): void {
    if (!process.stderr.isTTY || performance.now() - this.lastDrawn < MS_BETWEEN_DRAWINGS) return;
    this.lastDrawn = performance.now();
    const bar = '#'.repeat(Math.round((WIDTH * done) / this.total)).padEnd(WIDTH, '.');
    const count = this.total > 1 ? `${Math.floor(done)} of ${this.total}` : `${Math.floor(done * 100)}%`;
    this.line = `[${bar}] ${count}`;
    process.stderr.write(`\r${this.line}`);
  }

  /** Takes the bar away while something else is printed. */
  around(print: () => void): void {
    const { line } = this;
    this.clear();
    print();
    this.line = line;
    if (line) process.stderr.write(line);
  }

  clear(): void {
    if (this.line) process.stderr.write(`\r${' '.repeat(this.line.length)}\r`);
    this.line = '';
  }
}
