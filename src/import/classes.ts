import { clamp, sum } from '../rules/basics/sums';

export interface ClassLevels {
  levels: number;
  /** Of its Hit Die. */
  sides: number;
  spent: number;
}

/** Classes with the same die share a pool. */
export function hitDiceOf(
  classes: readonly ClassLevels[],
): { sides: number; total: number; spent: number }[] {
  return [...new Set(classes.map(({ sides }) => sides))].map((sides) => {
    const sharing = classes.filter((one) => one.sides === sides);
    const spent = sum(sharing, (one) => clamp(one.spent, 0, one.levels));
    return { sides, total: sum(sharing, (one) => one.levels), spent };
  });
}

export function averageRoll(sides: number): number {
  return sides / 2 + 1;
}

/** For each spell level, the caster levels that each bring one more slot. */
const SLOT_GAINS = [
  [1, 1, 2, 3],
  [3, 3, 4],
  [5, 5, 6],
  [7, 8, 9],
  [9, 10, 18],
  [11, 19],
  [13, 20],
  [15],
  [17],
];

export interface Caster {
  levels: number;
  /** 1 for a full caster, 2 for a half, 3 for a third. */
  divisor: number;
  roundsUp: boolean;
}

function casterLevel(casters: readonly Caster[]): number {
  return sum(casters, ({ levels, divisor, roundsUp }) => {
    const alone = casters.length === 1 && levels >= divisor;
    return (roundsUp || alone ? Math.ceil : Math.floor)(levels / divisor);
  });
}

/** From 1st level to 9th. */
export function slotTotals(casters: readonly Caster[]): number[] {
  const level = casterLevel(casters);
  return SLOT_GAINS.map((gains) => gains.filter((gain) => gain <= level).length);
}

export function pactSlots(warlockLevels: number): { level: number; total: number } {
  return {
    level: Math.min(5, Math.ceil(warlockLevels / 2)),
    total: [1, 2, 11, 17].filter((gain) => gain <= warlockLevels).length,
  };
}

type Slots = { total: number; spent: number };

export interface SpellSlots {
  slots: Slots[];
  pactSlots: (Slots & { level: number }) | null;
}

export function slotsOf(ordinary: readonly Slots[], pact: Slots & { level: number }): SpellSlots {
  const pool = ({ total, spent }: Slots): Slots => ({ total, spent: clamp(spent, 0, total) });
  return {
    slots: ordinary.slice(0, ordinary.findLastIndex(({ total }) => total > 0) + 1).map(pool),
    pactSlots: pact.total > 0 ? { level: Math.max(1, pact.level), ...pool(pact) } : null,
  };
}
