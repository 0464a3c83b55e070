import { best } from '../basics/sums';
import { burdenOf, canWalk } from '../gear/load';
import { isAble } from '../party/members';
import { animalsOnTrip, carriersOnTrip, membersOf } from '../party/roster';
import type { Campaign } from '../state/campaign';
import type { Group } from '../state/group';
import type { Flier } from '../state/pace';
import type { Member } from '../state/party';
import { isSevere } from '../state/weather';
import { weatherAt } from '../weather/sky';
import { speedOf } from './stride';

const FEET_TO_THE_MPH = 10;

function flying(c: Campaign, member: Member, usual: number, magic: boolean): Flier[] {
  const speed = usual && speedOf(c, member, usual);
  return speed && speed.feet > 0 ? [{ ...speed, member, magic, mph: speed.feet / FEET_TO_THE_MPH }] : [];
}

/** Their fastest flight in the present weather, or in a `calm`. Nobody flies with more than they can carry. */
export function flightOf(c: Campaign, member: Member, calm = false): Flier | undefined {
  const [wings, magic] = [member.flyFeet, 0];
  if (!(wings || magic) || !isAble(c, member) || burdenOf(c, member).over) return undefined;
  const stormy = !calm && isSevere(weatherAt(c, c.now));
  return best(
    [...flying(c, member, magic, true), ...flying(c, member, stormy ? 0 : wings, false)],
    (one) => one.mph,
  );
}

export function isGrounded(c: Campaign, member: Member): boolean {
  return !member.seat && !!flightOf(c, member, true) && !flightOf(c, member);
}

/** Someone who has been given a seat rides in it. */
export function fliersOf(c: Campaign, g: Group, calm = false): Flier[] {
  const fliers: Flier[] = [];
  for (const member of membersOf(c, g)) {
    const flier = !member.seat && flightOf(c, member, calm);
    if (flier) fliers.push(flier);
  }
  return fliers;
}

/** Whether nothing keeps the group to the ground: every member flies or is carried, and it has no animal or vehicle. */
export function isAloft(c: Campaign, g: Group, fliers = fliersOf(c, g)): boolean {
  return (
    fliers.length > 0 &&
    !animalsOnTrip(c, g).length &&
    !carriersOnTrip(c, g).length &&
    membersOf(c, g).every(
      (member) => member.away || !canWalk(c, member) || fliers.some((one) => one.member === member),
    )
  );
}
