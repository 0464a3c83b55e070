import type { Sheet } from '../state/party';

/** Every pool of spell slots that a member has, a warlock's last. */
export function slotPools({ slots, pactSlots }: Pick<Sheet, 'slots' | 'pactSlots'>): Sheet['slots'] {
  return pactSlots ? [...slots, pactSlots] : slots;
}

/** Fills the pools, and gives how many slots came back. */
export function regainSlots(pools: Sheet['slots']): number {
  let regained = 0;
  for (const pool of pools) {
    regained += pool.spent;
    pool.spent = 0;
  }
  return regained;
}

export interface Slot {
  level: number;
  pool: Sheet['slots'][number];
}

/** The lowest that will do. Of two alike it is a pact slot, which comes back sooner. */
export function slotFor(
  { slots, pactSlots }: Pick<Sheet, 'slots' | 'pactSlots'>,
  level: number,
): Slot | undefined {
  for (let tried = level; tried <= 9; tried++) {
    const pools = [pactSlots?.level === tried ? pactSlots : undefined, slots[tried - 1]];
    const pool = pools.find((one) => one && one.spent < one.total);
    if (pool) return { level: tried, pool };
  }
  return undefined;
}

export function slotName(level: number): string {
  return `${level}${['st', 'nd', 'rd'][level - 1] ?? 'th'}-level`;
}
