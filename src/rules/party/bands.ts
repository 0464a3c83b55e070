import type { Campaign } from '../campaign';
import type { Band } from './boons';
import { isLost } from './members';
import { carriersOnTrip } from '../animals/stable';

function bandOf(c: Campaign, lost: boolean): Band {
  // The dead still hold their packs, and the living may draw on them.
  const present = c.members.filter((member) => !member.away && isLost(c, member) === lost);
  return {
    lost,
    members: present.filter((member) => !member.dead),
    holders: [...present, ...carriersOnTrip(c).filter((one) => isLost(c, one) === lost)].map((one) => one.id),
  };
}

export function mainBand(c: Campaign): Band {
  return bandOf(c, false);
}

/** The party, and after it whoever is separated from it. */
export function bands(c: Campaign): Band[] {
  return c.search ? [bandOf(c, false), bandOf(c, true)] : [bandOf(c, false)];
}
