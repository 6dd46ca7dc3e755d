import { checkChain, type Verdict } from '../../check/check-chain';
import { allSteps, type Chain } from '../../notation/chain';
import { printClaims } from '../../notation/print-claims';
import { printNiceLoop } from '../../notation/print-nice-loop';
import { countFacts, type Facts } from '../../sudoku/candidates';
import type { Grid } from '../../sudoku/grid';
import { COST, type Work } from './work';

/** A chain or net that the checker has accepted. */
export interface Proof {
  readonly chain: Chain;
  readonly kind: Verdict['kind'];
  readonly links: number;
  readonly conclusion: Facts;
}

/** The only way from a search to its results. */
export function prove(grid: Grid, chain: Chain, claims: Facts | undefined, work: Work): Proof | undefined {
  work.add(COST.check);
  const { status, kind, conclusion } = checkChain(grid, chain, claims);
  return status === 'proved' && countFacts(conclusion) > 0
    ? { chain, kind, links: allSteps(chain).length, conclusion }
    : undefined;
}

/** In bracketed Nice Loop notation, with its claims. */
export const printProof = ({ chain, conclusion }: Proof): string => `${printNiceLoop(chain)} => ${printClaims(conclusion)}`;
