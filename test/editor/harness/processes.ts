import { execFileSync } from 'node:child_process';

/** The ids of the language servers that descend from this process, and of no others. */
export function languageServersUnder(ancestor: number): number[] {
  const table = execFileSync('ps', ['-A', '-ww', '-o', 'pid=,ppid=,args='], { encoding: 'utf8' })
    .trim()
    .split('\n')
    .map((row) => {
      const [pid, parent, ...words] = row.trim().split(/\s+/);
      return { pid: Number(pid), parent: Number(parent), command: words.join(' ') };
    });
  const descendantsOf = (pid: number): typeof table =>
    table.filter(({ parent }) => parent === pid).flatMap((child) => [child, ...descendantsOf(child.pid)]);
  return descendantsOf(ancestor)
    .filter(({ command }) => command.endsWith('nloop.js lsp --stdio'))
    .map(({ pid }) => pid);
}
