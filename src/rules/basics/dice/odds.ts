import { clamp, sum } from '../sums';
import { bonusOf, edgeOf } from './results';
import type { D20Test, Dice, Modifiers } from './rolls';

/** The chance of each total of these dice, indexed by the total. */
function spread(dice: readonly number[]): number[] {
  let chances = [1];
  for (const sides of dice) {
    const before = chances;
    let window = 0;
    chances = Array.from({ length: before.length + sides }, (_, total) => {
      window += (before[total - 1] ?? 0) - (before[total - 1 - sides] ?? 0);
      return window / sides;
    });
  }
  return chances;
}

/** That the d20 which counts shows `face` or more. */
function chanceOfFace(face: number, edge: number): number {
  const once = clamp((21 - face) / 20, 0, 1);
  return edge > 0 ? 1 - (1 - once) ** 2 : edge < 0 ? once ** 2 : once;
}

export function chanceToPass(modifiers: Modifiers, dc: number | null): number {
  if (dc === null) return 1;
  const edge = edgeOf(modifiers);
  const needed = dc - bonusOf(modifiers);
  if (!modifiers.bonusDice.length) return chanceOfFace(needed, edge);
  const withExtra = spread(modifiers.bonusDice.map((die) => die.sides)).map(
    (chance, extra) => chance * chanceOfFace(needed - extra, edge),
  );
  return sum(withExtra, (chance) => chance);
}

export function chanceOfAtLeast({ count, sides, bonus }: Dice, total: number): number {
  const chances = spread(Array<number>(count).fill(sides));
  return clamp(
    sum(chances.slice(Math.max(0, total - bonus)), (chance) => chance),
    0,
    1,
  );
}

export function average({ count, sides, bonus }: Dice): number {
  return (count * (sides + 1)) / 2 + bonus;
}

/** The average of how far a d20 test's total comes out above `dc`, counting a miss as 0. */
export function averageOver(modifiers: Modifiers, dc: number): number {
  let over = 0;
  for (let total = dc + 1, chance = 1; chance > 0; total++) over += chance = chanceToPass(modifiers, total);
  return over;
}

/** Whether a roll could come to more than the DC, and so yield anything. */
export function couldBeat(test: D20Test): boolean {
  return chanceToPass(test, (test.dc ?? 0) + 1) > 0;
}

/** That checks which each yield their margin over the DC come to at least `needed` between them. */
export function chanceOfYield(tests: readonly D20Test[], needed: number): number {
  // The chance of each total that is still short.
  let short = Array.from({ length: needed }, (_, total): number => (total ? 0 : 1));
  for (const test of tests) {
    const atLeast = (margin: number): number => (margin ? chanceToPass(test, (test.dc ?? 0) + margin) : 1);
    const [before, exactly] = [short, short.map((_, margin) => atLeast(margin) - atLeast(margin + 1))];
    short = before.map((_, total) =>
      exactly.reduce((all, chance, margin) => all + chance * (before[total - margin] ?? 0), 0),
    );
  }
  return 1 - sum(short, (chance) => chance);
}
