// The line that an arrow follows, and the shapes that it may take.
import { directionOf, distance, moved, type Point, pointsText, turnedRight } from './geometry';

/** A cubic Bézier curve: its start, two handles and its end. */
export type Curve = readonly [Point, Point, Point, Point];
/** Each curve starts where the last ended. */
export type Route = readonly Curve[];

/** One curve, whose handles stand these distances to the right of the straight line, and `reach` of the way along it. */
export function bow(from: Point, to: Point, reach = 0.3, firstSwing = 0, secondSwing = 0): Route {
  const [at, length] = [frameOf(from, to), distance(from, to)];
  return [[from, at(length * reach, firstSwing), at(length * (1 - reach), secondSwing), to]];
}

/** Turns out to one side within `ramp`, runs straight between the digits, and turns in again. */
export function lane(from: Point, to: Point, side: number, ramp: number): Route {
  const [at, length] = [frameOf(from, to), distance(from, to)];
  const [entry, exit] = [at(ramp, side), at(length - ramp, side)];
  return [
    [from, at(ramp * 0.22, side * 0.62), at(ramp * 0.5, side), entry],
    ...bow(entry, exit),
    [exit, at(length - ramp * 0.5, side), at(length - ramp * 0.22, side * 0.62), to],
  ];
}

function frameOf(from: Point, to: Point): (along: number, aside: number) => Point {
  const ahead = directionOf(from, to);
  return (along, aside) => moved(moved(from, ahead, along), turnedRight(ahead), aside);
}

function pointOn([a, b, c, d]: Curve, share: number): Point {
  const rest = 1 - share;
  const [wa, wb, wc, wd] = [rest * rest * rest, 3 * rest * rest * share, 3 * rest * share * share, share * share * share];
  return { x: wa * a.x + wb * b.x + wc * c.x + wd * d.x, y: wa * a.y + wb * b.y + wc * c.y + wd * d.y };
}

/** About `spacing` apart, from just after the start to the end. */
export function* pointsAlong(route: Route, spacing: number): Iterable<Point> {
  for (const curve of route) {
    const count = Math.ceil(distance(curve[0], curve[3]) / spacing);
    for (let index = 1; index <= count; index++) yield pointOn(curve, index / count);
  }
}

export const startOf = (route: Route): Point => route[0][0];
export const endOf = (route: Route): Point => route[route.length - 1][3];
export const middleOf = (route: Route): Point => pointOn(route[route.length >> 1], 0.5);

export const pathOf = (route: Route): string =>
  `M${pointsText(startOf(route))}${route.map(([, ...rest]) => `C${pointsText(...rest)}`).join('')}`;

/** The route without what lies within these distances of its start and of its end. */
export const trimmed = (route: Route, atStart: number, atEnd: number): Route =>
  backwards(withoutStart(backwards(withoutStart(route, atStart)), atEnd));

const backwards = (route: Route): Route => route.map(([a, b, c, d]): Curve => [d, c, b, a]).reverse();

function withoutStart([curve, ...rest]: Route, radius: number): Route {
  let share = 0;
  while (share < 0.95 && distance(pointOn(curve, share), curve[0]) < radius) share += 0.002;
  const between = (from: Point, to: Point): Point => ({
    x: from.x + (to.x - from.x) * share,
    y: from.y + (to.y - from.y) * share,
  });
  const [, b, c, d] = curve;
  return [[pointOn(curve, share), between(between(b, c), between(c, d)), between(c, d), d], ...rest];
}
