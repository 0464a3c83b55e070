import type { Animal, Vehicle } from '../state/animals';
import type { Member } from '../state/party';
import type { Campaign } from '../state/campaign';
import type { Band } from '../state/conditions';
import { membersOf, carriersOnTrip } from './roster';
import type { Group } from '../state/group';

let latest: readonly string[] = [];

/** The same list for as long as it has the same ids, since what a band holds is looked up by that list. */
function idsOf(members: readonly Member[], carriers: readonly (Vehicle | Animal)[]): readonly string[] {
  const isSame =
    latest.length === members.length + carriers.length &&
    members.every(({ id }, i) => id === latest[i]) &&
    carriers.every(({ id }, i) => id === latest[members.length + i]);
  if (!isSame) latest = [...members, ...carriers].map(({ id }) => id);
  return latest;
}

export function bandOf(c: Campaign, g: Group): Band {
  // The dead still hold their packs, and the living may draw on them.
  const present = membersOf(c, g).filter(({ away }) => !away);
  return {
    group: g.id,
    members: present.some(({ dead }) => dead) ? present.filter(({ dead }) => !dead) : present,
    holders: idsOf(present, carriersOnTrip(c, g)),
  };
}
