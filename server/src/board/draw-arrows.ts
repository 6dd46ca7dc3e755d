import { type Curve, pathOf, pointOn, trimmed } from './curve';
import { directionOf, distance, moved, type Point, pointsText, turnedRight } from './geometry';
import { classes, element, group } from './markup';
import { Router } from './router';
import type { Arrow, Scene } from './scene';

const HEAD_LENGTH = 10;
const HEAD_WIDTH = 8.5;

/** The chain's arrows, over the conjugate pairs of the digit on show. */
export function drawArrows({ grid, arrows, landmarks, aids }: Scene): string {
  const pairs = aids?.conjugatePairs ?? [];
  if (arrows.length + pairs.length === 0) return '';
  const router = new Router(grid, landmarks);
  const links = arrows.flatMap((arrow) => {
    const curve = router.route(arrow.from, arrow.to);
    return curve ? [drawArrow(curve, arrow)] : [];
  });
  const pairLines = pairs.flatMap(([from, to]) => {
    const curve = router.route([from], [to]);
    return curve ? [element('path', { d: pathOf(curve) })] : [];
  });
  return group('pairs', pairLines) + group('arrows', links);
}

export function drawArrow(curve: Curve, { strength, role, broken, timing }: Omit<Arrow, 'from' | 'to'>): string {
  const className = classes('arrow', strength, role, timing, broken && 'broken');
  if (role === 'turn') return group(className, [element('path', { class: 'line', d: pathOf(curve) })]);
  const tip = curve[3];
  const size = Math.min(role === 'link' ? 1 : 0.85, distance(curve[0], tip) / (1.3 * HEAD_LENGTH));
  const line = trimmed(curve, 0, HEAD_LENGTH * size * 0.7);
  return group(className, [element('path', { class: 'line', d: pathOf(line) }), drawHead(line[3], tip, size), broken ? drawCross(pointOn(curve, 0.5)) : '']);
}

function drawHead(notch: Point, tip: Point, size: number): string {
  const ahead = directionOf(notch, tip);
  const barb = (side: number): Point => moved(moved(tip, ahead, -HEAD_LENGTH * size), turnedRight(ahead), (side * HEAD_WIDTH * size) / 2);
  return element('path', { class: 'head', d: `M${pointsText(tip, barb(1), notch, barb(-1))}Z` });
}

const drawCross = (at: Point): string =>
  element('circle', { class: 'badge', cx: at.x, cy: at.y, r: 7 }) + element('path', { class: 'cross', d: `M${pointsText(at)}m-2.7-2.7l5.4 5.4m0-5.4l-5.4 5.4` });
