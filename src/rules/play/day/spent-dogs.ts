import { canFeedDogsLate } from '../../animals/feeding';
import { HOUR } from '../../basics/calendar';
import { say } from '../../basics/sentences';
import { canWalk } from '../../gear/load';
import { splitAt } from '../../map/legs';
import { hoursOver } from '../../map/network';
import { isAble } from '../../party/members';
import { animalsOf, membersOf, vehiclesOf } from '../../party/roster';
import type { Campaign } from '../../state/campaign';
import type { Group } from '../../state/group';
import type { Table } from '../../state/table';
import { DAYS_MARCH } from '../../travel/forced-march';

const WITHIN_A_WALK = 2 * DAYS_MARCH;

/** Nobody drives, so the teams go at a walk, which does not tire them. Whoever cannot walk stays aboard. */
export function leadTheDogs(c: Campaign, g: Group, table: Table): void {
  const sleds = vehiclesOf(c, g).filter(({ kind }) => kind === 'dogsled');
  const riders = membersOf(c, g).filter(({ seat }) => sleds.some(({ id }) => id === seat?.on));
  for (const member of riders) {
    const walks = isAble(c, member) && canWalk(c, member);
    member.seat = walks ? null : member.seat && { ...member.seat, driving: false };
  }
  table.tell?.({
    kind: 'animals',
    rule: 'dogs.fatigue',
    who: riders,
    to: 'all',
    weight: 'notable',
    text: say`The dogs can run no more, and are led on foot.`,
  });
}

function isWithinAWalk(c: Campaign, { journey }: Group): boolean {
  const [, ahead] = journey ? splitAt(journey.legs, journey.covered) : [[], []];
  return hoursOver(ahead, (terrain) => c.house.speeds.snowshoes[terrain]) * HOUR <= WITHIN_A_WALK;
}

/** What a party does for dogs that no rest would mend. Null is to drive them on, since waiting would only starve them further. */
export function remedyForSpentDogs(c: Campaign, g: Group): 'feedTheDogs' | 'leadTheDogs' | null {
  if (canFeedDogsLate(c, g)) return 'feedTheDogs';
  return animalsOf(c, g).some((dog) => dog.riding) && isWithinAWalk(c, g) ? 'leadTheDogs' : null;
}
