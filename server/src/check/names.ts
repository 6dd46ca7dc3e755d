import { allSteps, type Chain, hasBranches, mainNodes } from '../notation/chain';
import { countDigits } from '../sudoku/digits';
import type { Grid } from '../sudoku/grid';
import type { Argument } from './argument';
import type { Reasoning } from './reasoning';
import { remotePairTwin } from './stretches';

/** What players call this argument: "X-Cycle, type 1", "Grouped AIC", "Continuous ALS Nice Loop". */
export function nameOf(grid: Grid, argument: Argument, { kind, crossings }: Reasoning): string {
  if (argument.shape === 'fish') return `${argument.fins.length > 0 ? 'Finned ' : ''}${['X-Wing', 'Swordfish', 'Jellyfish'][argument.base.length - 2]}`;
  if (argument.memory === 'forcing') return 'Forcing chain';
  if (argument.shape === 'cases') return 'Kraken';
  const { chain } = argument;
  const isSet = crossings.some(({ from, link, arrival, reason }) => (reason.by === 'set' && reason.cells.length > 1) || (from.cells.length > 1 && !arrival.holds && link.kind !== 'strong'));
  const nodes = hasBranches(chain) ? '' : isSet || endsInSet(chain) ? 'ALS ' : mainNodes(chain).some((node) => node.cells.length > 1) ? 'Grouped ' : '';
  const name = nodes + family(grid, chain, kind !== 'chain');
  return kind === 'continuous' ? `Continuous ${name.replace(/^(Grouped|Net)/, (word) => word.toLowerCase())}` : kind === 'chain' ? name : `${name}, type ${kind?.at(-1)}`;
}

function endsInSet(chain: Chain): boolean {
  const last = chain.steps.at(-1);
  const [lead, trail] = [chain.lead?.kind === 'weak', chain.trail?.kind === 'weak'];
  return (lead && chain.first.cells.length > 1 && chain.steps[0]?.link.kind === 'weak') || (trail && last?.link.kind === 'weak' && last.node.cells.length > 1);
}

function family(grid: Grid, chain: Chain, closed: boolean): string {
  if (hasBranches(chain)) return 'Net';
  const steps = allSteps(chain);
  const digits = steps.reduce((all, { link }) => all | link.from | link.to, 0);
  if (closed) return countDigits(digits) === 1 ? 'X-Cycle' : 'Nice Loop';
  if (countDigits(digits) === 1 && steps.at(0)?.link.kind === 'strong' && steps.at(-1)?.link.kind === 'strong') return 'X-Chain';
  const isXY = steps.every(({ link }) => link.kind === 'weak') && mainNodes(chain).every(({ cells }) => cells.length === 1 && countDigits(grid[cells[0]]) === 2);
  return !isXY ? 'AIC' : remotePairTwin(grid, chain) ? 'Remote Pair' : steps.length === 2 ? 'XY-Wing' : 'XY-Chain';
}
