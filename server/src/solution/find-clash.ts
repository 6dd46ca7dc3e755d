import { cellName, CELLS_OF, houseName, HOUSES } from '../sudoku/cells';
import { DIGITS, hasDigit, only } from '../sudoku/digits';
import { digitsOfCells, type Grid } from '../sudoku/grid';

/** What a player can see to be wrong with a position at a glance, as a clause: "row 3 has two 5s, in r3c1 and r3c7". */
export function findClash(grid: Grid): string | undefined {
  return repeatedDigit(grid) ?? emptyCell(grid) ?? digitWithoutPlace(grid);
}

function repeatedDigit(grid: Grid): string | undefined {
  for (const house of HOUSES) {
    for (const digit of DIGITS) {
      const cells = CELLS_OF[house].filter((cell) => grid[cell] === only(digit));
      if (cells.length > 1) return `${houseName(house)} has two ${digit}s, in ${cellName(cells[0])} and ${cellName(cells[1])}`;
    }
  }
  return undefined;
}

function emptyCell(grid: Grid): string | undefined {
  const cell = grid.indexOf(0);
  return cell < 0 ? undefined : `${cellName(cell)} has no candidate left`;
}

function digitWithoutPlace(grid: Grid): string | undefined {
  for (const house of HOUSES) {
    const digits = digitsOfCells(grid, CELLS_OF[house]);
    const missing = DIGITS.find((digit) => !hasDigit(digits, digit));
    if (missing) return `${houseName(house)} has no place left for ${missing}`;
  }
  return undefined;
}
