import type { Campaign } from '../campaign';
import { save } from '../dice/checks';
import type { Table } from '../dice/table';
import { gainExhaustion, nextLevel } from '../party/exhaustion';
import type { Member } from '../party/schema';
import { least } from '../sums';
import { HOUR } from '../time/calendar';
import type { Conditions } from '../time/conditions';
import type { TimedRule } from '../time/timed-rule';
import { LONG_REST } from '../rest/schema';
import { inTown } from './whereabouts';

export const DAYS_MARCH = 8 * HOUR;

/** Searching for the lost is time on foot too. */
function onFoot({ searching, spots, pace }: Conditions): Member[] {
  if (pace) return pace.stepsAMinute ? pace.walkers.map((walker) => walker.member) : [];
  if (!searching) return [];
  return spots.filter((spot) => spot.active && !spot.member.seat).map((spot) => spot.member);
}

/** For those left out of the trip too, who have also slept. */
export function endTheDaysMarch(c: Campaign): void {
  c.trailMinutes = 0;
  for (const member of c.members) member.marchMinutes = 0;
}

function minutesToMarchSave({ marchMinutes }: Member): number {
  return Math.max(DAYS_MARCH + HOUR - marchMinutes, HOUR - (marchMinutes % HOUR));
}

function marchDc(c: Campaign, marchMinutes: number): number {
  return c.house.dcs.forcedMarch + (marchMinutes - DAYS_MARCH) / HOUR;
}

function rollSaves(c: Campaign, table: Table, footsore: Member[]): void {
  const saves = footsore.map((member) => {
    const why = `A forced march: ${member.marchMinutes / HOUR} hours on foot since they slept. Failure: a level of exhaustion.`;
    return save(c, member, 'con', { rule: 'travel.forced-march', dc: marchDc(c, member.marchMinutes), why });
  });
  for (const { asked, passed, record } of table.test(saves)) {
    const { who } = asked;
    const text = passed
      ? `${who.name} keeps up with the forced march.`
      : `${who.name} flags on the forced march and reaches ${nextLevel(who)}.`;
    table.tell?.({
      kind: 'travel',
      rule: 'travel.forced-march',
      who: [who],
      rolls: [record],
      details: [asked.why],
      text,
    });
    if (!passed) gainExhaustion(c, table, who, 'march');
  }
}

/** A halt in town as long as a night is a night's sleep, though no rest was called. */
function sleptInTown(c: Campaign): boolean {
  const last = c.doings.at(-1);
  return inTown(c) && last?.activity === 'halt' && last.to - last.from >= LONG_REST;
}

export const forcedMarch: TimedRule = {
  inPlay: (_, activity) => activity === 'travel' || activity === 'halt',
  dueIn: (c, conditions) => (c.house.forcedMarch ? least(onFoot(conditions), minutesToMarchSave) : Infinity),
  pass(c, table, conditions, minutes) {
    if (sleptInTown(c)) endTheDaysMarch(c);
    if (conditions.pace?.stepsAMinute || conditions.searching) c.trailMinutes += minutes;
    const walkers = onFoot(conditions);
    const footsore = walkers.filter((member) => !member.dead && minutesToMarchSave(member) === minutes);
    for (const member of walkers) member.marchMinutes += minutes;
    if (c.house.forcedMarch && footsore.length) rollSaves(c, table, footsore);
  },
};
