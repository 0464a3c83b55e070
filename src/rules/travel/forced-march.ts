import type { Campaign } from '../state/campaign';
import { save } from '../checks/checks';
import { gainExhaustion, nextLevel } from '../party/exhaustion';
import type { Member } from '../state/party';
import { least } from '../basics/sums';
import { HOUR } from '../basics/calendar';
import type { TimedRule } from '../state/timed-rule';
import { LONG_REST } from '../state/rest';
import { inTown } from '../map/whereabouts';
import type { Table } from '../state/table';
import type { Conditions } from '../state/conditions';
import { membersOf } from '../party/roster';
import type { Group } from '../state/group';
import { say } from '../basics/sentences';
import { isUnderOwnPower } from '../state/pace';

export const DAYS_MARCH = 8 * HOUR;

/** Flying, unless by magic, and searching for the lost count as time on foot too. */
function onFoot({ searching, spots, pace }: Conditions): Member[] {
  if (pace) {
    const toiling: Member[] = [];
    if (!pace.stepsAMinute) return toiling;
    for (const { member, borneBy } of pace.walkers) if (!borneBy) toiling.push(member);
    for (const { member, magic } of pace.fliers) if (!magic) toiling.push(member);
    return toiling;
  }
  if (!searching) return [];
  return spots.filter((spot) => spot.active && !spot.member.seat).map((spot) => spot.member);
}

/** For those left out of the trip too, who have also slept. */
export function endTheDaysMarch(c: Campaign, g: Group): void {
  g.trailMinutes = 0;
  for (const member of membersOf(c, g)) member.marchMinutes = 0;
}

function minutesToMarchSave({ marchMinutes }: Member): number {
  return Math.max(DAYS_MARCH + HOUR - marchMinutes, HOUR - (marchMinutes % HOUR));
}

function marchDc(c: Campaign, marchMinutes: number): number {
  return c.house.dcs.forcedMarch + (marchMinutes - DAYS_MARCH) / HOUR;
}

function rollSaves(c: Campaign, table: Table, footsore: Member[]): void {
  const saves = footsore.map((member) => {
    const why = `A forced march: ${member.marchMinutes / HOUR} hours ${member.flyFeet ? 'on the move' : 'on foot'} since they slept. Failure: a level of exhaustion.`;
    return save(c, member, 'con', { rule: 'travel.forced-march', dc: marchDc(c, member.marchMinutes), why });
  });
  for (const { asked, passed, record } of table.test(saves)) {
    const { who } = asked;
    const text = passed
      ? say`${who} keeps up with the forced march.`
      : say`${who} flags on the forced march and reaches ${nextLevel(who)}.`;
    table.tell?.({
      kind: 'travel',
      rule: 'travel.forced-march',
      who: [who],
      rolls: [record],
      details: [asked.why],
      weight: passed ? 'routine' : 'notable',
      beat: { plight: 'footsore' },
      to: 'all',
      text,
    });
    if (!passed) gainExhaustion(c, table, who, 'march');
  }
}

/** A halt in town as long as a night is a night's sleep, though no rest was called. */
function sleptInTown(c: Campaign, g: Group): boolean {
  const last = g.doings.at(-1);
  return inTown(c, g) && last?.activity === 'halt' && last.to - last.from >= LONG_REST;
}

export const forcedMarch: TimedRule = {
  inPlay: (_, _g, activity) => activity === 'travel' || activity === 'halt',
  dueIn: (c, _, conditions) =>
    c.house.forcedMarch ? least(onFoot(conditions), minutesToMarchSave) : Infinity,
  pass(c, g, table, conditions, minutes) {
    if (sleptInTown(c, g)) endTheDaysMarch(c, g);
    if (isUnderOwnPower(conditions.pace) || conditions.searching) g.trailMinutes += minutes;
    const walkers = onFoot(conditions);
    if (!walkers.length) return;
    const footsore = walkers.filter((member) => !member.dead && minutesToMarchSave(member) === minutes);
    for (const member of walkers) member.marchMinutes += minutes;
    if (c.house.forcedMarch && footsore.length) rollSaves(c, table, footsore);
  },
};
