import { isIndoors } from '../state/camp';
import type { Campaign } from '../state/campaign';
import { countHeld, holds } from '../gear/stock';
import { bandOf } from '../party/bands';
import { scoreOf } from '../party/members';
import type { Member } from '../state/party';
import { HOUR } from '../basics/calendar';
import type { TimedRule } from '../state/timed-rule';
import type { Table } from '../state/table';
import type { Conditions, Spot } from '../state/conditions';
import { membersOf } from '../party/roster';
import { groupOf, type Group } from '../state/group';
import { type Words, say } from '../basics/sentences';

export const DRYING_MINUTES = HOUR;

/** After frigid water, dry clothing is not enough until they have warmed up too. */
export function isWet(member: Member): boolean {
  return member.wetMinutes > 0 || member.soaking !== null;
}

/** Wet clothing is not warm clothing. */
export function isWarmlyDressed(c: Campaign, member: Member): boolean {
  return !isWet(member) && holds(c, member, 'warm-clothing');
}

function isWarmed({ byFire, shelter }: Spot): boolean {
  return byFire || isIndoors(shelter);
}

function warmUpMinutesLeft(spot: Spot): number {
  const { member } = spot;
  return member.soaking
    ? Math.max(0, 30 - scoreOf(member, 'con') - (isWarmed(spot) ? 10 : 0) - member.soaking.warmedMinutes)
    : 0;
}

/** Dry sets of warm clothing that nobody in the party is wearing. */
export function spareClothing(c: Campaign, g: Group): number {
  const { holders } = bandOf(c, g);
  const worn = membersOf(c, g).filter(
    (member) => holders.includes(member.id) && holds(c, member, 'warm-clothing'),
  ).length;
  return Math.max(0, countHeld(c, holders, 'warm-clothing') - worn - g.wetSpares.length);
}

function canChange(c: Campaign, member: Member): boolean {
  return !member.soaking && member.wetMinutes > 0 && spareClothing(c, groupOf(c, member)) > 0;
}

/** Nobody warms up or changes on the move, or while still in the water. */
function tending({ activity, spots, pace }: Conditions): Spot[] {
  return activity === 'travel' && !pace?.passage
    ? []
    : spots.filter(({ member }) => isWet(member) && !member.soaking?.inWater);
}

function recover(c: Campaign, table: Table, spot: Spot, minutes: number): void {
  const { member } = spot;
  const tell = (text: Words): void =>
    table.tell?.({ kind: 'cold', rule: 'water.frigid', who: [member], to: 'all', text });
  if (member.soaking && minutes >= warmUpMinutesLeft(spot)) {
    member.soaking = null;
    tell(say`${member} has warmed up.`);
  } else if (member.soaking) member.soaking.warmedMinutes += minutes;

  if (member.wetMinutes && isWarmed(spot)) {
    member.wetMinutes = Math.max(0, member.wetMinutes - minutes);
    if (!member.wetMinutes) tell(say`${member}’s clothing is dry again.`);
  }
  if (canChange(c, member)) {
    groupOf(c, spot.member).wetSpares.push(member.wetMinutes);
    member.wetMinutes = 0;
    tell(say`${member} changes into dry clothing.`);
  }
}

/** What takes no time: changing clothes, and a warm-up that a high CON or a fire has cut to nothing. */
export function recoverAtOnce(c: Campaign, table: Table, conditions: Conditions): void {
  for (const spot of tending(conditions)) recover(c, table, spot, 0);
}

/** Until the next of them is warmer or drier; Infinity if waiting here does nobody any good. */
export function minutesToRecover(conditions: Conditions): number {
  const waits = tending(conditions).flatMap((spot) => [
    warmUpMinutesLeft(spot) || Infinity,
    (isWarmed(spot) && spot.member.wetMinutes) || Infinity,
  ]);
  return Math.min(...waits);
}

export const drying: TimedRule = {
  inPlay: (c, g) => g.wetSpares.length > 0 || membersOf(c, g).some(isWet),
  begin: (c, _g, table, conditions) => recoverAtOnce(c, table, conditions),
  dueIn: (_, g, conditions) =>
    Math.min(minutesToRecover(conditions), ...(conditions.spots.some(isWarmed) ? g.wetSpares : [])),
  pass(c, g, table, conditions, minutes) {
    if (g.wetSpares.length && conditions.spots.some(isWarmed))
      g.wetSpares = g.wetSpares.map((left) => left - minutes).filter((left) => left > 0);
    for (const spot of tending(conditions)) recover(c, table, spot, minutes);
  },
};
