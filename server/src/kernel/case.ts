// The trusted rules. Nothing else can make a conclusion, and nothing here knows a notation or the solution.
import { type Candidate, cellOf, conflicts, digitOf, type Facts, mergeFacts, rivalsOf } from '../sudoku/candidates';
import { allSeeEachOther, type Cell, CELLS_OF, type House } from '../sudoku/cells';
import { countDigits, type Digit, type DigitSet, digitsIn, only } from '../sudoku/digits';
import { candidatesIn, digitsOfCells, type Grid, hasCandidate } from '../sudoku/grid';

/** The statement "some of these candidates is true". */
export type Some = readonly Candidate[];

declare const byKernel: unique symbol;
/** Facts that hold in every solution of a position. Only `Case.conclude` makes them. */
export type Proved = Facts & { readonly [byKernel]: true };

/**
 * What is known of a position under some suppositions: which candidates are false, and lists of which some is true.
 * Each rule checks its own conditions, and does nothing if they are not met.
 */
export class Case {
  readonly #position: Grid;
  readonly #supposed: boolean;
  readonly #left: DigitSet[];
  readonly #somes: Some[];

  private constructor(position: Grid, parent?: Case) {
    this.#position = position;
    this.#supposed = parent !== undefined;
    this.#left = (parent ? parent.#left : position).slice();
    this.#somes = parent ? parent.#somes.slice() : [];
  }

  /** The position itself, with nothing supposed. */
  static on(position: Grid): Case {
    return new Case(position);
  }

  /** The candidates not known to be false. */
  get left(): Grid {
    return this.#left;
  }

  /** A contradiction: something must be true, and all that could be is false. */
  get impossible(): boolean {
    return this.#somes.some((some) => some.every((candidate) => this.isFalse(candidate)));
  }

  isFalse(candidate: Candidate): boolean {
    return !hasCandidate(this.#left, candidate);
  }

  /** Whether some of these candidates is known to be true. */
  holds(goal: Some): boolean {
    return (
      this.#somes.findLast((some) => some.every((candidate) => goal.includes(candidate) || this.isFalse(candidate))) !== undefined
    );
  }

  /** Weak: a candidate that conflicts with every member of a true list is false. Says whether all the targets now are. */
  weak(source: Some, targets: readonly Candidate[]): boolean {
    if (this.holds(source)) this.#ruleOut(this.#conflicting(source, targets));
    return targets.every((target) => this.isFalse(target));
  }

  /** The weak rule for every true list at once, on all that it reaches. */
  weakEverywhere(): void {
    const reached: Candidate[][] = [];
    for (const some of this.#somes) {
      const member = some.find((candidate) => !this.isFalse(candidate));
      if (member !== undefined) reached.push(this.#conflicting(some, rivalsOf(member)));
    }
    for (const targets of reached) this.#ruleOut(targets);
  }

  /** Strong: a cell holds one of the candidates that it has left. */
  strongInCell(cell: Cell): void {
    this.#somes.push(candidatesIn(this.#left, [cell]));
  }

  /** Strong: a house holds a digit in one of the places that it has left. */
  strongInHouse(house: House, digit: Digit): void {
    this.#somes.push(candidatesIn(this.#left, CELLS_OF[house], only(digit)));
  }

  /** Locked set: n cells that see each other and have n digits left hold each of them. With fewer they cannot be filled. */
  lockedSet(cells: readonly Cell[]): boolean {
    const digits = digitsOfCells(this.#left, cells);
    if (countDigits(digits) > cells.length || !allSeeEachOther(cells)) return false;
    if (countDigits(digits) < cells.length) this.#somes.push([]);
    for (const digit of digitsIn(digits)) this.#somes.push(candidatesIn(this.#left, cells, only(digit)));
    return true;
  }

  /** Hidden set: n cells that hold each of n digits have room for no other. */
  hiddenSet(cells: readonly Cell[], digits: DigitSet): boolean {
    if (countDigits(digits) !== cells.length) return false;
    if (!digitsIn(digits).every((digit) => this.holds(candidatesIn(this.#left, cells, only(digit))))) return false;
    for (const cell of cells) this.#left[cell] &= digits;
    return true;
  }

  /**
   * Cases: one for each option being true, and a last one in which none is. `follow` applies rules in each.
   * What holds in every case holds here, be it a false candidate or one of the goals; an impossible case is dropped.
   */
  cases(options: readonly Some[], follow: (known: Case, index: number) => void, goals: readonly Some[] = []): void {
    const all = [...options.map((option) => this.supposingSome(option)), this.supposingNone(options.flat())];
    all.forEach(follow);
    const possible = all.filter((known) => !known.impossible);
    // With no case left anything would follow. Claim only what all of them found, so a broken position proves little.
    if (possible.length === 0) this.#somes.push([]);
    const kept = possible.length > 0 ? possible : all;
    for (let cell = 0; cell < 81; cell++) {
      let leftInSomeCase = 0;
      for (const known of kept) leftInSomeCase |= known.#left[cell];
      this.#left[cell] &= leftInSomeCase;
    }
    for (const goal of goals) if (kept.every((known) => known.holds(goal))) this.#somes.push([...goal]);
  }

  /** A copy that takes something on trust. Nothing can be concluded from it. */
  supposingSome(some: Some): Case {
    const copy = new Case(this.#position, this);
    copy.#somes.push([...some]);
    return copy;
  }

  supposingNone(candidates: readonly Candidate[]): Case {
    const copy = new Case(this.#position, this);
    copy.#ruleOut(candidates);
    return copy;
  }

  /** Take over the eliminations of a separate proof on the same position. */
  adopt(proof: Case): void {
    if (proof.#supposed || proof.#position !== this.#position)
      throw new Error('Only a finished proof on this position can be adopted.');
    for (let cell = 0; cell < 81; cell++) this.#left[cell] &= proof.#left[cell];
  }

  /** Those of the proposed facts that are proved, and that the position did not already show. */
  conclude(proposed: Facts): Proved {
    if (this.#supposed) throw new Error('Nothing can be concluded under a supposition.');
    const isOpen = (candidate: Candidate): boolean => hasCandidate(this.#position, candidate);
    const isAloneIn = (grid: Grid, candidate: Candidate): boolean => grid[cellOf(candidate)] === only(digitOf(candidate));
    return mergeFacts({
      eliminations: proposed.eliminations.filter((candidate) => isOpen(candidate) && this.isFalse(candidate)),
      placements: proposed.placements.filter(
        (candidate) => isAloneIn(this.#left, candidate) && !isAloneIn(this.#position, candidate),
      ),
    }) as Proved;
  }

  #conflicting(some: Some, targets: readonly Candidate[]): Candidate[] {
    const members = some.filter((candidate) => !this.isFalse(candidate));
    return targets.filter((target) => !this.isFalse(target) && members.every((member) => conflicts(member, target)));
  }

  #ruleOut(candidates: readonly Candidate[]): void {
    for (const candidate of candidates) this.#left[cellOf(candidate)] &= ~only(digitOf(candidate));
  }
}
