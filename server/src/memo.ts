/** Remembers results by text, and forgets those that a whole pass over the file did not ask for. */
export class Memo<Value> {
  readonly #entries = new Map<string, { value: Value; pass: number }>();
  #pass = 0;
  #used = 0;

  get(text: string, compute: (text: string) => Value): Value {
    let entry = this.#entries.get(text);
    if (!entry) {
      const own = detached(text);
      entry = { value: compute(own), pass: -1 };
      this.#entries.set(own, entry);
    }
    if (entry.pass !== this.#pass) this.#used++;
    entry.pass = this.#pass;
    return entry.value;
  }

  endPass(): void {
    // Sweeping only when a share of the entries is stale keeps its cost small for each edit.
    if (this.#entries.size > this.#used * 1.25 + 16) {
      for (const [text, entry] of this.#entries) if (entry.pass !== this.#pass) this.#entries.delete(text);
    }
    this.#pass++;
    this.#used = 0;
  }
}

/** A slice keeps the whole text that it was cut from alive. This copy does not. */
const detached = (text: string): string => ` ${text}`.slice(1);
