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
