import { printPencilmarks } from '../formats/print-grid';
import { eachPuzzle } from '../formats/read-puzzles';
import { gridText } from '../sudoku/grid';
import { readPuzzleArgument } from './files';
import { EXIT, printable, writeJson } from './output';

export function grid(argument: string, { json }: { json?: boolean }): void {
  const grids: string[] = [];
  const diagnostics: { severity: 'error'; code: string; message: string; puzzle?: number }[] = [];
  for (const each of eachPuzzle(readPuzzleArgument(argument))) {
    if ('message' in each) {
      process.exitCode = EXIT.errorsFound;
      diagnostics.push({ severity: 'error', code: each.code, message: each.message, puzzle: each.number });
      if (!json) process.stderr.write(`error[${each.code}]: ${printable(each.message)}\n`);
    } else if (json) grids.push(gridText(each.grid));
    else process.stdout.write(`${each.number > 1 ? '\n' : ''}${printPencilmarks(each.grid).trimEnd()}\n`);
  }
  if (json) writeJson({ grids, diagnostics });
}
