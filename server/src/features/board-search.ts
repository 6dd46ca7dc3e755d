// The board's two questions to the finder: why a candidate can go, and which loops a position has.
import { checkChain } from '../check/check-chain';
import type { Stage } from '../check/document/model';
import { nameOf } from '../check/names';
import { counted } from '../check/wording';
import { printClaims } from '../notation/print-claims';
import type { FoundChain, FoundChains } from '../protocol';
import { nodesOfChains, type SolverNodes } from '../search/finder/node-kinds';
import { printProof, type Proof } from '../search/finder/proof';
import type { Search } from '../search/finder/work';
import { listLoops, shortestProof } from '../search/hints';
import { type Candidate, cellOf, digitOf } from '../sudoku/candidates';
import { cellName } from '../sudoku/cells';
import { type Grid, hasCandidate } from '../sudoku/grid';
import { NO_POSITION } from './board';

const CUT_SHORT = 'The search was cut short.';

export function* whyCandidateGoes(stage: Stage, candidate: Candidate, nodes: SolverNodes): Search<FoundChains> {
  const grid = searchableGrid(stage);
  if (typeof grid === 'string') return { chains: [], message: grid };
  const name = `${digitOf(candidate)} in ${cellName(cellOf(candidate))}`;
  if (!hasCandidate(grid, candidate)) return { chains: [], message: `The ${name} is gone once this step is applied.` };
  const { proof, cutShort } = yield* shortestProof(grid, { eliminations: [candidate], placements: [] }, { nodes });
  if (proof) return { chains: [foundChain(grid, proof)] };
  return { chains: [], message: `No chain was found that removes the ${name}. ${cutShort ? CUT_SHORT : 'It may be true, or need other steps first.'}` };
}

export function* loopsOfPosition(stage: Stage, nodes: SolverNodes): Search<FoundChains> {
  const grid = searchableGrid(stage);
  if (typeof grid === 'string') return { chains: [], message: grid };
  const { loops, cutShort } = yield* listLoops(grid, { nodes: nodesOfChains(nodes) });
  const chains = loops.map((loop) => ({ ...foundChain(grid, loop), leavesOnlySingles: loop.leavesOnlySingles }));
  return { chains, message: cutShort ? CUT_SHORT : chains.length === 0 ? 'No loop or chain removes anything in this position.' : undefined };
}

/** The grid, or the reason why it is not searched. */
function searchableGrid({ position, exercise }: Stage): Grid | string {
  if (!position) return NO_POSITION;
  if (exercise) return 'This is an exercise, so the finding is left to you.';
  return position.unsolvable ? 'This position has no solution, so a chain would tell nothing.' : position.grid;
}

function foundChain(grid: Grid, proof: Proof): FoundChain {
  const { chain, conclusion, links } = proof;
  const name = nameOf(grid, { shape: 'chain', chain, memory: 'written' }, checkChain(grid, chain, conclusion).reasoning);
  return { text: printProof(proof), proves: printClaims(conclusion), description: `${name}, ${counted(links, 'link')}` };
}
