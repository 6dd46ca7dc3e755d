import type { Link, LinkKind, Node, Step } from '../../notation/chain';
import type { Cell } from '../../sudoku/cells';
import type { DigitSet } from '../../sudoku/digits';
import { NOWHERE } from '../../text';

export const nodeAt = (cells: readonly Cell[], branches: readonly (readonly Step[])[] = []): Node => ({
  cells,
  branches,
  span: NOWHERE,
});

export const linkOn = (kind: LinkKind, from: DigitSet, to = from): Link => ({ kind, from, to, span: NOWHERE });
