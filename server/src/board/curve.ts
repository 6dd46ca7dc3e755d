import { distance, type Point, pointsText } from './geometry';

/** A cubic Bézier curve: its start, two handles and its end. */
export type Curve = readonly [Point, Point, Point, Point];

export function pointOn([a, b, c, d]: Curve, share: number): Point {
  const rest = 1 - share;
  const [wa, wb, wc, wd] = [rest * rest * rest, 3 * rest * rest * share, 3 * rest * share * share, share * share * share];
  return { x: wa * a.x + wb * b.x + wc * c.x + wd * d.x, y: wa * a.y + wb * b.y + wc * c.y + wd * d.y };
}

export const pathOf = ([start, ...rest]: Curve): string => `M${pointsText(start)}C${pointsText(...rest)}`;

/** The curve without what lies within these distances of its start and of its end. */
export const trimmed = (curve: Curve, atStart: number, atEnd: number): Curve => backwards(withoutStart(backwards(withoutStart(curve, atStart)), atEnd));

const backwards = ([a, b, c, d]: Curve): Curve => [d, c, b, a];

function withoutStart(curve: Curve, radius: number): Curve {
  let share = 0;
  while (share < 0.95 && distance(pointOn(curve, share), curve[0]) < radius) share += 0.002;
  const between = (from: Point, to: Point): Point => ({ x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share });
  const [, b, c, d] = curve;
  return [pointOn(curve, share), between(between(b, c), between(c, d)), between(c, d), d];
}
