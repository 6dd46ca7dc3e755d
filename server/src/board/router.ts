// Bends each arrow just enough to keep it clear of the digits, and of the arrows before it.
import { type Candidate, cellOf } from '../sudoku/candidates';
import { CELLS } from '../sudoku/cells';
import { candidatesIn, type Grid, isPlaced } from '../sudoku/grid';
import { type Curve, pointOn, trimmed } from './curve';
import { CELL_SIZE, centreOf, directionOf, distance, GRID_SIZE, MARK_RADIUS, moved, type Point, spotOf, turnedRight } from './geometry';

/** What it costs to run a unit of length through each kind of thing, and how far that thing reaches. */
const OBSTACLES = {
  placedDigit: { cost: 9, width: 15, height: 19 },
  candidate: { cost: 14, width: 8, height: 9.5 },
  mark: { cost: 30, width: 13, height: 13 },
  arrow: { cost: 1.6, width: 7, height: 7 },
  arrowhead: { cost: 8, width: 9, height: 9 },
} as const;
const OFF_THE_GRID_COST = 12;
/** A line that lies along a line of the grid is hard to see. */
const GRID_LINE_COST = 0.5;
const BEND_COST = 0.22;
/** An S-shaped arrow is harder to follow than a bow. */
const TWIST_COST = 0.25;

/** How far a curve's handles may stand to the side of the straight line, and how far along it. */
const SWINGS = [0, 7, -7, 14, -14, 22, -22, 31, -31, 42, -42, 55, -55, 72, -72];
const REACHES = [0.3, 0.12];
const SAMPLE_SPACING = 3;
/** Past this many, arrows cannot be told apart anyway, and are drawn straight. */
const MOST_ROUTED = 150;

const PLACED_DIGIT_RADIUS = 19;

export class Router {
  readonly #grid: Grid;
  /** For each square unit of the grid. */
  readonly #costs = new Float32Array(GRID_SIZE * GRID_SIZE);
  #routed = 0;

  constructor(grid: Grid, landmarks: readonly Candidate[]) {
    this.#grid = grid;
    for (const cell of CELLS) {
      if (isPlaced(grid, cell)) this.#block(centreOf(cell), 'placedDigit');
      else for (const candidate of candidatesIn(grid, [cell])) this.#block(spotOf(candidate), 'candidate');
    }
    for (const candidate of landmarks) this.#block(spotOf(candidate), 'mark');
  }

  /** From rim to rim of the nearest two ends. Undefined where they touch, and leave no room for a line. */
  route(sources: readonly Candidate[], targets: readonly Candidate[]): Curve | undefined {
    const [from, to] = nearestPair(sources.map((each) => this.#anchor(each)), targets.map((each) => this.#anchor(each)));
    if (distance(from, to) < from.radius + to.radius + 3) return undefined;
    let best = { curve: bent(from, to, REACHES[0], 0, 0), cost: this.#routed++ < MOST_ROUTED ? Infinity : 0 };
    const swings = SWINGS.filter((swing) => Math.abs(swing) < distance(from, to) * 0.7);
    for (const reach of REACHES) {
      for (const first of swings) {
        for (const second of swings) {
          const shapeCost = BEND_COST * (Math.abs(first) + Math.abs(second)) + TWIST_COST * Math.abs(first - second);
          if (shapeCost >= best.cost) continue;
          const curve = bent(from, to, reach, first, second);
          const cost = shapeCost + this.#costAlong(curve, best.cost - shapeCost);
          if (cost < best.cost) best = { curve, cost };
        }
      }
    }
    const curve = trimmed(best.curve, from.radius, to.radius);
    this.#occupy(curve);
    return curve;
  }

  #anchor(candidate: Candidate): Anchor {
    return isPlaced(this.#grid, cellOf(candidate)) ? { ...centreOf(cellOf(candidate)), radius: PLACED_DIGIT_RADIUS } : { ...spotOf(candidate), radius: MARK_RADIUS + 1 };
  }

  #costAlong(curve: Curve, limit: number): number {
    const [start, , , end] = curve;
    const samples = Math.ceil(distance(start, end) / SAMPLE_SPACING);
    let total = 0;
    let previous = start;
    for (let sample = 1; sample < samples && total < limit; sample++) {
      const point = pointOn(curve, sample / samples);
      const leavesItsEnds = distance(point, start) > OBSTACLES.mark.width && distance(point, end) > OBSTACLES.mark.width;
      if (leavesItsEnds) total += this.#costAt(point) * distance(previous, point);
      previous = point;
    }
    return total;
  }

  #costAt({ x, y }: Point): number {
    if (Math.min(x, y) < 2 || Math.max(x, y) > GRID_SIZE - 2) return OFF_THE_GRID_COST;
    const onGridLine = (x + 2) % CELL_SIZE < 4 || (y + 2) % CELL_SIZE < 4;
    return this.#costs[Math.round(y) * GRID_SIZE + Math.round(x)] + (onGridLine ? GRID_LINE_COST : 0);
  }

  #occupy(curve: Curve): void {
    const samples = Math.ceil(distance(curve[0], curve[3]) / OBSTACLES.arrow.width);
    for (let sample = 0; sample < samples; sample++) this.#block(pointOn(curve, sample / samples), 'arrow');
    this.#block(curve[3], 'arrowhead');
  }

  /** The cost falls off towards the rim, so that a graze beats a hit. */
  #block(centre: Point, obstacle: keyof typeof OBSTACLES): void {
    const { cost, width, height } = OBSTACLES[obstacle];
    for (let y = Math.max(0, Math.ceil(centre.y - height)); y < Math.min(GRID_SIZE, centre.y + height); y++) {
      for (let x = Math.max(0, Math.ceil(centre.x - width)); x < Math.min(GRID_SIZE, centre.x + width); x++) {
        this.#costs[y * GRID_SIZE + x] += cost * Math.max(0, 1 - ((x - centre.x) / width) ** 2 - ((y - centre.y) / height) ** 2);
      }
    }
  }
}

interface Anchor extends Point {
  readonly radius: number;
}

function nearestPair(sources: readonly Anchor[], targets: readonly Anchor[]): [Anchor, Anchor] {
  let nearest: [Anchor, Anchor] = [sources[0], targets[0]];
  for (const source of sources) for (const target of targets) if (distance(source, target) < distance(...nearest)) nearest = [source, target];
  return nearest;
}

function bent(from: Point, to: Point, reach: number, firstSwing: number, secondSwing: number): Curve {
  const ahead = directionOf(from, to);
  const along = distance(from, to) * reach;
  return [from, moved(moved(from, ahead, along), turnedRight(ahead), firstSwing), moved(moved(to, ahead, -along), turnedRight(ahead), secondSwing), to];
}
