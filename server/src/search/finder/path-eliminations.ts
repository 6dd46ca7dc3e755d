import type { Candidate } from '../../sudoku/candidates';
import { candidateOf, type LinkGraph } from './link-graph';
import { holds, isHolding, lacks, type Spot, type State } from './spots';

/** The candidates that conflict with both ends of a path. Like all that the search says, this is for the checker to confirm. */
export function eliminationsOfPath(graph: LinkGraph, states: readonly State[]): Candidate[] {
  const [first, last] = [graph.spotOf(states[0]), graph.spotOf(states[states.length - 1])];
  return isHolding(states[0]) ? [candidateOf(first)] : commonRivals(graph, first, last);
}

/** The path led back to its start by one more weak link, if its ends conflict: a continuous loop. */
export function closedPath(graph: LinkGraph, states: readonly State[]): State[] | undefined {
  const [first, last] = [graph.spotOf(states[0]), graph.spotOf(states[states.length - 1])];
  return !isHolding(states[0]) && first.conflictsWith(last) ? [...states, lacks(first)] : undefined;
}

/** The candidates that conflict with both ends of any weak link of a continuous loop. */
export function eliminationsOfLoop(graph: LinkGraph, states: readonly State[]): Candidate[] {
  const found = new Set<Candidate>();
  for (let at = 1; at < states.length; at += 2) {
    for (const candidate of commonRivals(graph, graph.spotOf(states[at]), graph.spotOf(states[at + 1]))) found.add(candidate);
  }
  return [...found];
}

function commonRivals(graph: LinkGraph, a: Spot, b: Spot): Candidate[] {
  const found: Candidate[] = [];
  for (const rivals of [graph.withinNode[holds(a)], graph.byLink[holds(a)]]) {
    for (const rival of rivals) {
      const spot = graph.spotOf(rival);
      if (spot.kind !== 'cell') break;
      if (spot.conflictsWith(b)) found.push(candidateOf(spot));
    }
  }
  return found;
}
