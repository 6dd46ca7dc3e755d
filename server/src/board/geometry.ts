// Where things lie on the board, in the picture's own units. The grid's top left corner is the origin.
import { type Candidate, cellOf, digitOf } from '../sudoku/candidates';
import { type Cell, columnOf, rowOf } from '../sudoku/cells';
import { rounded } from './markup';

export interface Point {
  readonly x: number;
  readonly y: number;
}

export const CELL_SIZE = 64;
export const GRID_SIZE = 9 * CELL_SIZE;
/** From one candidate to the next in a cell. */
export const CANDIDATE_PITCH = 18.5;
export const MARK_RADIUS = 8.6;
/** Room for the row and column names. */
export const MARGIN = 22;

export const cornerOf = (cell: Cell): Point => ({ x: columnOf(cell) * CELL_SIZE, y: rowOf(cell) * CELL_SIZE });
export const centreOf = (cell: Cell): Point => moved(cornerOf(cell), { x: 1, y: 1 }, CELL_SIZE / 2);

export function spotOf(candidate: Candidate): Point {
  const index = digitOf(candidate) - 1;
  return moved(centreOf(cellOf(candidate)), { x: (index % 3) - 1, y: Math.floor(index / 3) - 1 }, CANDIDATE_PITCH);
}

export const moved = (from: Point, direction: Point, length: number): Point => ({
  x: from.x + direction.x * length,
  y: from.y + direction.y * length,
});
export const distance = (a: Point, b: Point): number => Math.sqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2);
export const turnedRight = ({ x, y }: Point): Point => ({ x: -y, y: x });

export function directionOf(from: Point, to: Point): Point {
  const length = distance(from, to) || 1;
  return { x: (to.x - from.x) / length, y: (to.y - from.y) / length };
}

export const pointsText = (...points: readonly Point[]): string =>
  points.map(({ x, y }) => `${rounded(x)} ${rounded(y)}`).join(' ');

export const squareAround = ({ x, y }: Point, side: number): Record<'x' | 'y' | 'width' | 'height', number> => ({
  x: x - side / 2,
  y: y - side / 2,
  width: side,
  height: side,
});
