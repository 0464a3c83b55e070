import type { Campaign } from '../state/campaign';
import { travellers } from '../party/members';
import type { Member } from '../state/party';
import { inTown, placeHere } from './whereabouts';
import type { Table } from '../state/table';
import type { Group } from '../state/group';

export function isHaven(c: Campaign, g: Group): boolean {
  return inTown(c, g) || g.camp.haven || !!placeHere(c, g)?.haven;
}

export function refillRests(member: Member): void {
  member.longRestsSpent = member.shortRestsSpent = 0;
}

/** Call it on arriving or resting anywhere. */
export function refillAtHaven(c: Campaign, g: Group, table: Table): void {
  if (!c.house.rests.limits || !isHaven(c, g)) return;
  const spent = travellers(c, g).filter((member) => member.longRestsSpent || member.shortRestsSpent);
  spent.forEach(refillRests);
  if (spent.length)
    table.tell?.({
      kind: 'rest',
      rule: 'rest.limits',
      who: spent,
      to: 'all',
      text: 'In this haven, everyone’s rests are refilled.',
    });
}
