import { type Candidate, candidateAt, cellOf, digitOf } from '../../sudoku/candidates';
import { CELLS_OF, HOUSES_OF } from '../../sudoku/cells';
import { only } from '../../sudoku/digits';
import { applyFacts, candidatesIn, type Grid, placesOf } from '../../sudoku/grid';

/** The naked and hidden singles that some eliminations leave at once. */
export function singlesLeftBy(grid: Grid, eliminations: readonly Candidate[]): Candidate[] {
  const after = applyFacts(grid, { eliminations, placements: [] });
  const singles = new Set<Candidate>();
  for (const gone of eliminations) {
    const [cell, digit] = [cellOf(gone), digitOf(gone)];
    const inCell = candidatesIn(after, [cell]);
    if (inCell.length === 1) singles.add(inCell[0]);
    for (const house of HOUSES_OF[cell]) {
      const places = placesOf(after, house, digit);
      if (places.length === 1) singles.add(candidateAt(places[0], digit));
    }
  }
  return [...singles];
}

/** The four ways to leave a candidate a single: clear the rest of its cell, its row, its column or its box. */
export function waysToLeaveSingle(grid: Grid, single: Candidate): Candidate[][] {
  const cell = cellOf(single);
  const inHouses = HOUSES_OF[cell].map((house) => candidatesIn(grid, CELLS_OF[house], only(digitOf(single))));
  return [candidatesIn(grid, [cell]), ...inHouses].map((rivals) => rivals.filter((rival) => rival !== single));
}
