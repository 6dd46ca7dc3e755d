import { allSteps, arrivesTrue, type Chain, lastNode, leavesTrue, type Step } from '../../notation/chain';
import { type Cell, CELLS_OF, sameCells, sharedHouses } from '../../sudoku/cells';
import { countDigits, type Digit, type DigitSet, digitsIn, hasDigit, lowestDigit, only } from '../../sudoku/digits';
import { digitsOfCells, type Grid } from '../../sudoku/grid';
import { linkOn } from './chain-parts';
import type { LinkGraph } from './link-graph';
import { PathFinder } from './path-finder';
import { type Proof, prove } from './proof';
import { holds, isHolding, lacks, opposite, Spot, type State } from './spots';
import type { Work } from './work';
import { chainOfPath } from './write-path';

/** The chain with the fewest further steps that give it a conclusion. It must be sound, and have a link. */
export function closeChain(graph: LinkGraph, chain: Chain, maxLinks: number, work: Work): Proof | undefined {
  const finder = new PathFinder(graph, work);
  const goals = goalsOf(graph, chain);
  const closings: Step[][] = [];
  for (const { kind, digit, state } of nextLinks(graph, chain)) {
    const path = finder.shortest({ starts: [state], goals, maxLinks: maxLinks - 1, minLinks: 0 });
    if (!path) continue;
    const { first, steps } = chainOfPath(graph, path.states);
    closings.push([{ link: linkOn(kind, only(digit)), node: first }, ...steps]);
  }
  for (const closing of closings.sort((a, b) => a.length - b.length)) {
    const proof = prove(graph.grid, { ...chain, steps: [...chain.steps, ...closing], trail: undefined }, undefined, work);
    if (proof) return proof;
  }
  return undefined;
}

/** The states that give a conclusion, taken with what holds when the chain's premise does not. */
function goalsOf(graph: LinkGraph, chain: Chain): State[] {
  const { grid } = graph;
  const { link } = allSteps(chain)[0];
  const { cells } = chain.first;
  const otherEnd = leavesTrue(link) ? digitsLockedIn(grid, cells, link.from) : link.from;
  const ends = digitsIn(otherEnd).map((digit) => spotOfNode(grid, cells, digit));
  const targets = graph.candidates.filter((candidate) => ends.some((end) => end.conflictsWith(candidate)));
  const goals = targets.flatMap((target) => graph.rivalsOf(target).map(opposite));
  if (!leavesTrue(link)) return goals;
  const premise = spotOfNode(grid, cells, lowestDigit(link.from));
  const refuted = graph.spots.filter((spot) => spot.kind !== 'set' && spot.digit === premise.digit && sameCells(spot.cells, premise.cells));
  return [...goals, ...refuted.map(lacks)];
}

interface NextLink {
  readonly kind: 'weak' | 'strong';
  readonly digit: Digit;
  readonly state: State;
}

/** The links out of the last node, which may be one that the graph does not have. */
function nextLinks(graph: LinkGraph, chain: Chain): NextLink[] {
  const { link } = chain.steps.at(-1) ?? allSteps(chain)[0];
  const { cells } = lastNode(chain);
  const grid = afterWeakLinks(graph.grid, chain);
  const held = arrivesTrue(link) ? link.to : digitsLockedIn(grid, cells, link.to);
  const inCell = cells.length === 1 ? graph.grid[cells[0]] & ~link.to : 0;
  const lost = arrivesTrue(link) ? inCell : link.to;

  const states: State[] = [];
  for (const digit of digitsIn(held)) {
    const here = spotOfNode(graph.grid, cells, digit);
    states.push(...graph.spots.filter((spot) => spot.digit === digit && here.sees(spot)).map(lacks));
  }
  for (const digit of digitsIn(lost)) {
    for (const house of sharedHouses(cells)) {
      const rest = CELLS_OF[house].filter((cell) => hasDigit(grid[cell], digit) && !cells.includes(cell));
      states.push(...graph.spots.filter((spot) => spot.kind !== 'set' && spot.digit === digit && sameCells(spot.cells, rest)).map(holds));
    }
  }
  return states.map((state) => ({ kind: isHolding(state) ? 'strong' : 'weak', digit: graph.spotOf(state).digit, state }));
}

function afterWeakLinks(grid: Grid, chain: Chain): Grid {
  const left = grid.slice();
  for (const { link, node } of allSteps(chain)) {
    if (link.kind === 'weak') for (const cell of node.cells) left[cell] &= ~link.to;
  }
  return left;
}

/** The digits that some cells must hold once they have lost others; none unless that locks them. */
function digitsLockedIn(grid: Grid, cells: readonly Cell[], lost: DigitSet): DigitSet {
  const left = digitsOfCells(grid, cells) & ~lost;
  return countDigits(left) === cells.length && sharedHouses(cells).length > 0 ? left : 0;
}

function spotOfNode(grid: Grid, cells: readonly Cell[], digit: Digit): Spot {
  return new Spot(NOT_IN_GRAPH, cells.length === 1 ? 'cell' : 'group', digit, cells.filter((cell) => hasDigit(grid[cell], digit)));
}

const NOT_IN_GRAPH = -1;
