import type { Member } from '../state/party';
import type { Campaign } from '../state/campaign';
import type { Band } from '../state/conditions';
import { membersOf, carriersOnTrip } from './roster';
import type { Group } from '../state/group';

export function bandOf(c: Campaign, g: Group): Band {
  const members: Member[] = [];
  const holders: string[] = [];
  for (const member of membersOf(c, g)) {
    if (member.away) continue;
    if (!member.dead) members.push(member);
    // The dead still hold their packs, and the living may draw on them.
    holders.push(member.id);
  }
  for (const carrier of carriersOnTrip(c, g)) holders.push(carrier.id);
  return { group: g.id, members, holders };
}
