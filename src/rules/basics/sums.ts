// `sum` and `least` count their way through, since they see too many kinds of list for engines to spare them an iterator.

export function sum<T>(things: readonly T[], valueOf: (thing: T) => number): number {
  let total = 0;
  for (let i = 0; i < things.length; i++) total += valueOf(things[i] as T);
  return total;
}

/** Infinity if there is nothing. */
export function least<T>(things: readonly T[], valueOf: (thing: T) => number): number {
  let lowest = Infinity;
  for (let i = 0; i < things.length; i++) lowest = Math.min(lowest, valueOf(things[i] as T));
  return lowest;
}

/** The first of the things that score highest. */
export function best<T>(things: readonly T[], scoreOf: (thing: T) => number): T | undefined {
  let winner: T | undefined;
  let top = -Infinity;
  for (const thing of things) {
    const score = scoreOf(thing);
    if (winner === undefined || score > top) {
      winner = thing;
      top = score;
    }
  }
  return winner;
}

export function clamp(value: number, min: number, max: number): number {
  return Math.min(max, Math.max(min, value));
}

/** Unlike `%`, never negative: dates before 1372 DR are negative moments. */
export function wrap(value: number, size: number): number {
  return value - size * Math.floor(value / size);
}
