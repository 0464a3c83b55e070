/** How often each value came up. It grows with the number of different values, not with the number of trips. */
export class Spread {
  size = 0;
  private readonly counts = new Map<number, number>();

  add(value: number): void {
    this.size += 1;
    this.counts.set(value, (this.counts.get(value) ?? 0) + 1);
  }

  copy(): Spread {
    const copy = new Spread();
    copy.size = this.size;
    for (const [value, count] of this.counts) copy.counts.set(value, count);
    return copy;
  }

  /** Each value with its count, the least first. */
  entries(): [value: number, count: number][] {
    return [...this.counts].sort(([a], [b]) => a - b);
  }

  /** The least value that `share` of them are at or under. */
  at(share: number): number {
    let left = Math.max(1, Math.ceil(share * this.size - 1e-9));
    for (const [value, count] of this.entries()) if ((left -= count) <= 0) return value;
    return NaN;
  }
}

const Z_95 = 1.96;

/** Where the true chance lies, 19 times in 20 (Wilson's interval, which stays honest at none and all). */
export function plausibleRange(hits: number, trips: number): [low: number, high: number] {
  const z2 = Z_95 ** 2;
  const middle = (hits + z2 / 2) / (trips + z2);
  const reach = (Z_95 * Math.sqrt((hits * (trips - hits)) / trips + z2 / 4)) / (trips + z2);
  return [hits ? middle - reach : 0, hits < trips ? middle + reach : 1];
}

/** The widest that such a range gets either side, which is at even odds. */
export function marginOf(trips: number): number {
  return plausibleRange(trips / 2, trips)[1] - 0.5;
}
