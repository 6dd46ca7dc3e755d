import { type Cell, CELLS_OF, type House } from './cells';
import { countDigits, type DigitSet } from './digits';
import type { Grid } from './grid';

/** n cells of one house with n + 1 digits between them. A bivalue cell is the smallest. */
export interface AlmostLockedSet {
  readonly cells: readonly Cell[];
  readonly digits: DigitSet;
}

/** Every almost locked set among a house's unsolved cells, smallest first. */
export function almostLockedSets(grid: Grid, house: House): AlmostLockedSet[] {
  const open = CELLS_OF[house].filter((cell) => countDigits(grid[cell]) > 1);
  const sets: AlmostLockedSet[] = [];
  const digitsOfChoice = [0];
  for (let choice = 1; choice < 1 << open.length; choice++) {
    const digits = digitsOfChoice[choice & (choice - 1)] | grid[open[31 - Math.clz32(choice & -choice)]];
    digitsOfChoice.push(digits);
    if (countDigits(digits) === countDigits(choice) + 1)
      sets.push({ cells: open.filter((_, index) => choice & (1 << index)), digits });
  }
  return sets.sort((a, b) => a.cells.length - b.cells.length);
}
