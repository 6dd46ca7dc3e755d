import { readFileSync } from 'node:fs';
import { build } from 'esbuild';
import { describe, expect, test } from 'vitest';

const SEED = Number(process.env.NLOOP_SEED ?? 1);
const POSITIONS = Number(process.env.NLOOP_ROUNDS ?? 40);

async function bundledHunt(changeKernel = (source) => source) {
  const kernel = ({ path }) => ({ contents: changeKernel(readFileSync(path, 'utf8')), loader: 'ts' });
  const { outputFiles } = await build({
    entryPoints: ['test/properties/soundness.ts'],
    bundle: true,
    write: false,
    globalName: 'bundle',
    plugins: [{ name: 'kernel', setup: (bundler) => bundler.onLoad({ filter: /kernel[/\\]case\.ts$/ }, kernel) }],
  });
  return new Function(`${outputFiles[0].text}; return bundle.huntForUnsoundness;`)();
}

test('no accepted conclusion contradicts the solution, in any dialect', async () => {
  const { tally, unsound } = (await bundledHunt())(SEED, POSITIONS);
  expect(unsound).toBeUndefined();
  for (const [dialect, { proved, invalid }] of Object.entries(tally)) {
    expect(proved, `${dialect} chains proved`).toBeGreaterThan(2);
    expect(invalid, `${dialect} chains refused`).toBeGreaterThan(2);
  }
}, 3_600_000);

const BREAKAGES = [
  [
    'weak: one member of the list in conflict is enough',
    'members.every((member) => conflicts',
    'members.some((member) => conflicts',
  ],
  [
    'weak: the list need not be true',
    'if (this.holds(source)) this.#ruleOut(this.#conflicting(source, targets));',
    'this.#ruleOut(targets.concat(source.slice(1)));',
  ],
  [
    'strong: a cell loses one of its candidates',
    'candidatesIn(this.#left, [cell]));',
    'candidatesIn(this.#left, [cell]).slice(1));',
  ],
  ['strong: a house loses one of its places', 'CELLS_OF[house], only(digit)));', 'CELLS_OF[house], only(digit)).slice(1));'],
  ['locked set: one digit too many', 'countDigits(digits) > cells.length ||', 'countDigits(digits) > cells.length + 1 ||'],
  ['locked set: the cells need not see each other', '|| !allSeeEachOther(cells)', ''],
  [
    'hidden set: fewer digits than cells',
    'countDigits(digits) !== cells.length',
    'countDigits(digits) > cells.length',
    'hidden pair',
  ],
  [
    'cases: the last case is left out',
    'all.filter((known) => !known.impossible)',
    'all.slice(0, -1).filter((known) => !known.impossible)',
  ],
  ['cases: what holds in one case holds', 'of kept) leftInSomeCase', 'of kept.slice(0, 1)) leftInSomeCase'],
  [
    'a contradiction: one false member is enough',
    'some.every((candidate) => this.isFalse(candidate))',
    'some.some((candidate) => this.isFalse(candidate))',
  ],
];

describe('the hunt catches a broken kernel rule', () => {
  test.each(BREAKAGES)('%s', async (_, sound, broken, dialect = 'net') => {
    const hunt = await bundledHunt((source) => {
      expect(source).toContain(sound);
      return source.replace(sound, broken);
    });
    expect(hunt(1, 1000, [dialect]).unsound).toBeDefined();
  });
});
