// What the searches print must mean the same when it is read back.
import { expect, test } from 'vitest';
import { SAMPLE_PUZZLES } from '../../../test/search-puzzles';
import { analyse } from '../check/document/analyse';
import { type Grid, gridText } from '../sudoku/grid';
import { findChains } from './finder/find-chains';
import { CHAIN_NODES } from './finder/node-kinds';
import { printProof, type Proof, prove } from './finder/proof';
import { finish, Work } from './finder/work';
import { claimsOf, netMoves } from './solver/moves';
import { printSolution } from './solver/print-solution';
import { solve } from './solver/solve';

async function expectToReadBack(grid: Grid, proofs: readonly Proof[]): Promise<void> {
  const { chains } = await analyse(`@puzzle ${gridText(grid)}\n\n${proofs.map(printProof).join('\n')}\n`);
  expect(chains.map(({ summary }) => summary.conclusion)).toEqual(proofs.map(({ conclusion }) => conclusion));
}

test.each(CHAIN_NODES)('%s chains', async (nodes) => {
  for (const { position } of SAMPLE_PUZZLES)
    await expectToReadBack(position, finish(findChains(position, { nodes, all: true })).proofs);
});

test('nets', async () => {
  const work = new Work();
  for (const { position } of SAMPLE_PUZZLES) {
    await expectToReadBack(
      position,
      finish(netMoves(position, Infinity, work)).flatMap((move) => prove(position, move.chain, claimsOf(move), work) ?? []),
    );
  }
});

test('solutions, from bare digits and from pencilmarks', async () => {
  for (const [index, { grid, position }] of SAMPLE_PUZZLES.entries()) {
    const analysis = await analyse(printSolution(finish(solve(index % 2 ? grid : position, { nodes: 'net' }))));
    expect(analysis).toMatchObject({ solved: true, assumptions: 0 });
  }
});
