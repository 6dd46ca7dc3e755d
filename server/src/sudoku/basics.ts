// Saved files replay through these functions: what each one removes must never change.
import type { Facts } from './candidates';
import { type Cell, CELLS_OF, HOUSES, isInHouse, PEERS } from './cells';
import { countDigits, type DigitSet } from './digits';
import { applyFacts, digitsOfCells, type Grid, isComplete } from './grid';

export type Routine = 'singles' | 'basics';

export const afterRoutine = (grid: Grid, routine: Routine | undefined): Grid =>
  routine === 'basics' ? afterBasics(grid) : routine === 'singles' ? afterSingles(grid) : grid;

/** What `stte` says of a move. */
export const leavesOnlySingles = (grid: Grid, move: Facts): boolean => isComplete(afterSingles(applyFacts(grid, move)));

/** Naked and hidden singles, until stuck. */
export function afterSingles(grid: Grid): Grid {
  const next = grid.slice();
  runSingles(next, nonePlaced());
  return next;
}

/** Singles, locked candidates, and naked and hidden subsets, until stuck. */
export function afterBasics(grid: Grid): Grid {
  const next = grid.slice();
  const placed = nonePlaced();
  do runSingles(next, placed);
  while (lockedCandidates(next) || subsets(next));
  return next;
}

const nonePlaced = (): boolean[] => new Array<boolean>(81).fill(false);

function runSingles(grid: DigitSet[], placed: boolean[]): void {
  while (nakedSingles(grid, placed) || hiddenSingles(grid));
}

function remove(grid: DigitSet[], cells: readonly Cell[], digits: DigitSet): boolean {
  let changed = false;
  for (const cell of cells) {
    if (grid[cell] & digits) changed = true;
    grid[cell] &= ~digits;
  }
  return changed;
}

function nakedSingles(grid: DigitSet[], placed: boolean[]): boolean {
  let changed = false;
  for (let cell = 0; cell < 81; cell++) {
    if (placed[cell] || countDigits(grid[cell]) !== 1) continue;
    placed[cell] = true;
    if (remove(grid, PEERS[cell], grid[cell])) changed = true;
  }
  return changed;
}

function hiddenSingles(grid: DigitSet[]): boolean {
  let changed = false;
  for (const cells of CELLS_OF) {
    let once = 0;
    let twice = 0;
    for (const cell of cells) {
      twice |= once & grid[cell];
      once |= grid[cell];
    }
    for (const cell of cells) {
      const lone = grid[cell] & ~twice;
      if (lone === 0 || lone === grid[cell]) continue;
      grid[cell] = lone;
      changed = true;
    }
  }
  return changed;
}

/** Where a line crosses a box: the three shared cells, and the rest of each. */
const CROSSINGS = HOUSES.slice(0, 18).flatMap((line) =>
  HOUSES.slice(18)
    .map((box) => ({
      shared: CELLS_OF[line].filter((cell) => isInHouse(cell, box)),
      restOfLine: CELLS_OF[line].filter((cell) => !isInHouse(cell, box)),
      restOfBox: CELLS_OF[box].filter((cell) => !isInHouse(cell, line)),
    }))
    .filter(({ shared }) => shared.length > 0),
);

function lockedCandidates(grid: DigitSet[]): boolean {
  let changed = false;
  for (const { shared, restOfLine, restOfBox } of CROSSINGS) {
    const here = digitsOfCells(grid, shared);
    const inLine = digitsOfCells(grid, restOfLine);
    const inBox = digitsOfCells(grid, restOfBox);
    const locked = here & (inLine ^ inBox);
    if (locked === 0) continue;
    remove(grid, restOfLine, locked);
    remove(grid, restOfBox, locked);
    changed = true;
  }
  return changed;
}

/** Naked subsets of every size: a hidden subset is the rest of the house beside a naked one. */
function subsets(grid: DigitSet[]): boolean {
  let changed = false;
  for (const house of CELLS_OF) {
    const open = house.filter((cell) => countDigits(grid[cell]) > 1);
    if (open.length >= 4 && growSubset(grid, open, 0, 0, 0)) changed = true;
  }
  return changed;
}

function growSubset(grid: DigitSet[], open: readonly Cell[], from: number, chosen: number, digits: DigitSet): boolean {
  if (chosen !== 0 && countDigits(digits) === countDigits(chosen)) {
    return remove(
      grid,
      open.filter((_, index) => (chosen & (1 << index)) === 0),
      digits,
    );
  }
  for (let index = from; index < open.length; index++) {
    const more = digits | grid[open[index]];
    if (countDigits(more) <= open.length - 2 && growSubset(grid, open, index + 1, chosen | (1 << index), more)) return true;
  }
  return false;
}
