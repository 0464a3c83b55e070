import { carriers } from '../rules/animals/carriers';
import { DIETS, EATERS } from '../rules/animals/feed';
import { FEEDS, poundsShort } from '../rules/camp/provisions';
import { type Campaign, copyWithGroup } from '../rules/state/campaign';
import { wareFor } from '../rules/gear/items';
import { ableMembers } from '../rules/party/members';
import type { Member } from '../rules/state/party';
import { best } from '../rules/basics/sums';
import { partyPace } from '../rules/travel/speed';
import { mph } from '../rules/basics/words';
import type { Group } from '../rules/state/group';
import { walkersOf } from '../forecast/teams';
import { flightOf } from '../rules/travel/flight';
import { measured } from '../rules/basics/amounts';

export interface ExtraSeat {
  member: string;
  name: string;
  seat: NonNullable<Member['seat']>;
  hint: string;
}

/** Where the next walker could ride as extra load, once every seat is taken, if the party would be faster with all aboard. */
export function extraSeat(c: Campaign, g: Group): ExtraSeat | null {
  const full = carriers(c, g).every(
    ({ driver, passengers, seats }) => driver && passengers.length >= seats - 1,
  );
  if (!full || !walkersOf(c, g).length) return null;
  const [after, afterGroup] = copyWithGroup(c, g);
  const moves = ableMembers(after, afterGroup)
    .filter((member) => !member.seat && !flightOf(after, member))
    .flatMap((member) => {
      const near = carriers(after, afterGroup);
      const on = best(near, ({ limit, pounds }) => limit - pounds)?.of;
      if (!on) return [];
      member.seat = { on: on.id, driving: false };
      return { member: member.id, name: member.name, seat: member.seat, on: on.name };
    });
  const [was, then] = [partyPace(c, g).mph, partyPace(after, afterGroup).mph];
  if (!moves[0] || then <= was) return null;
  const { on, ...move } = moves[0];
  const gain = moves.length > 1 ? `${mph(then)} once all ride` : measured('mph', [was, then], ' to ');
  return { ...move, hint: `On ${on}: ${gain}` };
}

export interface FeedWanted {
  label: string;
  /** Its name in the catalogue. */
  ware: string;
  count: number;
  hint: string;
}

/** As long as the food that a party is outfitted with. */
const FEED_DAYS = 5;

/** What would bring each kind of animal's feed up to a few days. */
export function feedWanted(c: Campaign, g: Group): FeedWanted[] {
  return EATERS.flatMap((eater) => {
    const [feed] = DIETS[eater].own;
    const ware = wareFor(c, feed);
    const lacking = poundsShort(c, g, FEEDS[eater], { meals: FEED_DAYS, wood: 0 });
    if (!ware?.pounds || lacking <= 0) return [];
    const hint = `Up to ${FEED_DAYS} days for the ${eater}s`;
    return {
      label: `Add ${feed.replace('-', ' ')}`,
      ware: ware.name,
      count: Math.ceil(lacking / ware.pounds),
      hint,
    };
  });
}
