import { afterBasics } from '../../sudoku/basics';
import { applyFacts, type Grid, isComplete } from '../../sudoku/grid';
import { type Proof, prove } from '../finder/proof';
import { COST, type Search, type Work } from '../finder/work';

/** A step that looked the best at the time may turn out to be one that no later step needs. */
export function* withoutSpareSteps(start: Grid, solution: readonly Proof[], work: Work): Search<readonly Proof[]> {
  const positions = [start];
  for (const step of solution) positions.push(afterStep(positions[positions.length - 1], step, work));
  let steps = solution;
  for (let spare = solution.length - 2; spare >= 0; spare--) {
    const rest = yield* replayed(positions[spare], steps.slice(spare + 1), work);
    if (rest) steps = [...steps.slice(0, spare), ...rest];
  }
  return steps;
}

/** The steps checked afresh on another position, if they still hold there and still solve it. */
function* replayed(grid: Grid, steps: readonly Proof[], work: Work): Search<Proof[] | undefined> {
  const proofs: Proof[] = [];
  for (const { chain, conclusion } of steps) {
    if (work.takesPause()) yield 1;
    const proof = prove(grid, chain, conclusion, work);
    if (!proof) return undefined;
    proofs.push(proof);
    grid = afterStep(grid, proof, work);
  }
  return isComplete(grid) ? proofs : undefined;
}

function afterStep(grid: Grid, { conclusion }: Proof, work: Work): Grid {
  work.add(COST.basics);
  return afterBasics(applyFacts(grid, conclusion));
}
