import type { Campaign } from '../state/campaign';
import type { Band } from '../state/conditions';
import { membersOf, carriersOnTrip } from './roster';
import type { Group } from '../state/group';

export function bandOf(c: Campaign, g: Group): Band {
  const band: Band = { group: g.id, members: [], holders: [] };
  for (const member of membersOf(c, g)) {
    if (member.away) continue;
    if (!member.dead) band.members.push(member);
    // The dead still hold their packs, and the living may draw on them.
    band.holders.push(member.id);
  }
  for (const carrier of carriersOnTrip(c, g)) band.holders.push(carrier.id);
  return band;
}
