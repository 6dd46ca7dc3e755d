import { type Grid, sameGrid } from '../sudoku/grid';
import { applyEdits } from '../text';
import { eachEntry } from './entries';
import type { Puzzle } from './puzzle';
import { type Entry, isProblem, type Reading, type Rewrite } from './reading';

/** The edits after which the file holds `next` in the puzzle's place. Undefined if no way of writing it reads back right. */
export function rewritePuzzle(text: string, puzzle: Puzzle, next: Grid): Rewrite | undefined {
  const before = entryOfFile(text, puzzle.number);
  if (!before.reading) return undefined;
  if (sameGrid(before.reading.grid(), next)) return { edits: [], keptFormat: true };
  const newline = /\r\n?|\n/.exec(text.slice(puzzle.span.start))?.[0] ?? /\r\n?|\n/.exec(text)?.[0] ?? '\n';
  return before.reading.rewrites(next, newline).find(({ edits }) => {
    const after = entryOfFile(applyEdits(text, edits), puzzle.number);
    return after.count === before.count && after.reading && sameGrid(after.reading.grid(), next);
  });
}

/** One entry, if it is sound, and how many the file has. */
function entryOfFile(text: string, number: number): { reading?: Reading; count: number } {
  let count = 0;
  let wanted: Entry | undefined;
  for (const { entry } of eachEntry(text)) if (++count === number) wanted = entry;
  return { reading: wanted && !isProblem(wanted) ? wanted : undefined, count };
}
