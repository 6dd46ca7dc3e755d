/** The largest nodes that a chain may use. Each kind includes those before it. */
export const CHAIN_NODES = ['simple', 'group', 'als'] as const;
export type ChainNodes = (typeof CHAIN_NODES)[number];

export const SOLVER_NODES = [...CHAIN_NODES, 'net'] as const;
export type SolverNodes = (typeof SOLVER_NODES)[number];

/** A net is written only where no chain helps, and this is the chain that is tried first. */
export const nodesOfChains = (nodes: SolverNodes): ChainNodes => (nodes === 'net' ? 'als' : nodes);
