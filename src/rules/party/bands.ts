import type { Campaign } from '../campaign';
import type { Band } from './boons';
import { isLost } from './members';
import { carriersOnTrip } from '../animals/stable';

function bandOf(c: Campaign, lost: boolean): Band {
  const band: Band = { lost, members: [], holders: [] };
  for (const member of c.members) {
    if (member.away || isLost(c, member) !== lost) continue;
    if (!member.dead) band.members.push(member);
    // The dead still hold their packs, and the living may draw on them.
    band.holders.push(member.id);
  }
  for (const carrier of carriersOnTrip(c)) if (isLost(c, carrier) === lost) band.holders.push(carrier.id);
  return band;
}

export function mainBand(c: Campaign): Band {
  return bandOf(c, false);
}

/** The party, and after it whoever is separated from it. */
export function bands(c: Campaign): [Band, ...Band[]] {
  return c.search ? [bandOf(c, false), bandOf(c, true)] : [bandOf(c, false)];
}
