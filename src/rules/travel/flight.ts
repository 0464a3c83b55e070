import { best, least } from '../basics/sums';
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
import { amountFor } from '../party/boons';
import type { TimedRule } from '../state/timed-rule';
import { stopClock } from '../state/table';
import { say } from '../basics/sentences';

const FEET_TO_THE_MPH = 10;

function flying(c: Campaign, member: Member, usual: number, magic: boolean): Flier[] {
  const speed = usual && speedOf(c, member, usual);
  return speed && speed.feet > 0 ? [{ ...speed, member, magic, mph: speed.feet / FEET_TO_THE_MPH }] : [];
}

/** Their fastest flight in the present weather, or in a `calm`. Nobody flies with more than they can carry. */
export function flightOf(c: Campaign, member: Member, calm = false): Flier | undefined {
  const wings = Math.max(member.flyFeet, amountFor(c, member, 'flight'));
  const magic = amountFor(c, member, 'magic-flight');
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

/** The pace of a group that all fly, once any storm has passed. */
export function calmFlyingMph(c: Campaign, g: Group): number | null {
  const fliers = fliersOf(c, g, true);
  return isAloft(c, g, fliers) ? least(fliers, ({ mph }) => mph) : null;
}

/** Whoever loses their flight in the air comes down unharmed, and the DM is told, since the pace is about to change. */
export const grounding: TimedRule = {
  inPlay: (_c, _g, activity) => activity === 'travel',
  pass(c, _, table, { pace }) {
    if (!pace?.fliers.length) return;
    const who = pace.fliers.map(({ member }) => member).filter((one) => isAble(c, one) && !flightOf(c, one));
    if (!who.length) return;
    const cause = who.every((member) => isGrounded(c, member)) ? 'The storm grounds' : 'Flight is over for';
    const text = say`${cause} ${who}.`;
    table.tell?.({ kind: 'travel', rule: 'travel.flight', who, to: 'all', weight: 'notable', text });
    stopClock(table, 'way', text);
  },
};
