import { isCovered, isIndoors } from '../state/camp';
import type { Campaign } from '../state/campaign';
import { save, type MemberTest } from '../checks/checks';
import { holds } from '../gear/stock';
import { coldBoon } from '../party/boons';
import { gainExhaustion, nextLevel } from '../party/exhaustion';
import { isConscious } from '../party/members';
import type { Member } from '../state/party';
import { dayOf, HOUR, minutesUntil } from '../basics/calendar';
import type { Activity } from '../state/doings';
import type { TimedRule } from '../state/timed-rule';
import { isWarmlyDressed } from './wet';
import type { Table } from '../state/table';
import type { Spot } from '../state/conditions';
import type { Group } from '../state/group';
import { say } from '../basics/sentences';

export type Protection = 'indoors' | 'dressed' | 'bedded' | 'boon';

export function exposureApplies({ house }: Campaign, activity: Activity): boolean {
  return activity === 'long-rest' ? house.coldAsleep.exposure : house.coldAwake.exposure;
}

/** What spares a member the hourly save, if anything does. */
export function protectionOf(
  c: Campaign,
  { member, shelter, active, bedroll, byFire }: Spot,
): Protection | null {
  if (isIndoors(shelter)) return 'indoors';
  if ((active || c.house.clothingSparesSleepers) && isWarmlyDressed(c, member)) return 'dressed';
  if (bedroll && (byFire || isCovered(shelter))) return 'bedded';
  return coldBoon(c, member) ? 'boon' : null;
}

export function whyExposed(c: Campaign, { member, active }: Spot): string {
  if (!active && !c.house.clothingSparesSleepers)
    return isConscious(c, member) ? 'Asleep in the cold' : 'Unconscious';
  return holds(c, member, 'warm-clothing') ? 'Wet' : 'No warm clothing';
}

/** A boon can decide every hour of a trip, so the journal names it once a day. */
function creditBoon(c: Campaign, table: Table, member: Member): void {
  const boon = coldBoon(c, member);
  const today = dayOf(c.now);
  if (!boon || boon.creditedOn === today) return;
  boon.creditedOn = today;
  table.tell?.({
    kind: 'cold',
    rule: 'cold.exposure',
    who: [member],
    to: 'all',
    text: say`${member} needs no saves against the cold, thanks to ${boon}.`,
  });
}

export function exposureSave(c: Campaign, spot: Spot): MemberTest {
  const why = 'An hour in the extreme cold. Failure: a level of exhaustion.';
  return save(c, spot.member, 'con', {
    rule: 'cold.exposure',
    dc: c.house.dcs.exposure,
    why,
    note: whyExposed(c, spot),
  });
}

function rollSaves(c: Campaign, g: Group, table: Table, exposed: Spot[]): void {
  for (const { asked, passed, record } of table.test(exposed.map((spot) => exposureSave(c, spot)))) {
    const { who: member, note } = asked;
    const night = g.rest?.members[member.id];
    if (night) night.savedAgainstCold = true;
    table.tell?.({
      kind: 'cold',
      rule: 'cold.exposure',
      who: [member],
      rolls: [record],
      details: [`Unprotected: ${note?.toLowerCase()}.`],
      to: 'all',
      beat: { plight: 'chilled' },
      weight: passed ? 'routine' : 'notable',
      text: passed
        ? say`${member} shrugs off the cold.`
        : say`${member} fails a save against the cold and reaches ${nextLevel(member)}.`,
    });
    if (!passed) gainExhaustion(c, table, member, 'cold');
  }
}

export const exposure: TimedRule = {
  inPlay: (c, _g, activity) => exposureApplies(c, activity),
  begin(c, _, table, { spots }) {
    if (!c.boons.length) return;
    for (const spot of spots) if (protectionOf(c, spot) === 'boon') creditBoon(c, table, spot.member);
  },
  dueIn(c, _, { spots }) {
    let soonest = Infinity;
    for (const spot of spots) {
      const protection = protectionOf(c, spot);
      if (!protection) soonest = Math.min(soonest, HOUR - spot.member.coldMinutes);
      if (protection === 'boon') soonest = Math.min(soonest, minutesUntil(c.now, 0));
    }
    return soonest;
  },
  pass(c, g, table, { spots }, minutes) {
    const exposed: Spot[] = [];
    for (const spot of spots) {
      if (isIndoors(spot.shelter) || spot.member.dead) continue;
      spot.member.coldMinutes = (spot.member.coldMinutes + minutes) % HOUR;
      if (spot.member.coldMinutes === 0 && !protectionOf(c, spot)) exposed.push(spot);
    }
    if (exposed.length) rollSaves(c, g, table, exposed);
  },
};
