import { HOUR } from '../../basics/calendar';
import { mayYetFetchWood, errandFor, isShortOfWood } from '../../camp/errands';
import { minutesUntilBedtime } from '../../camp/bedtime';
import { hasTackle } from '../../camp/fishing';
import { jobOf } from '../../camp/jobs';
import { makeCamp } from '../../camp/pitch';
import { jobMinutesLeft, sendOnErrand, settleJobs, shiftMinutes } from '../../camp/work';
import { travellers } from '../../party/members';
import type { Campaign } from '../../state/campaign';
import type { Group } from '../../state/group';
import type { Member } from '../../state/party';
import type { Stint, StintOf } from '../../state/stint';
import type { Table } from '../../state/table';
import { beginHalt } from './halting';

/** Fishing is never an errand. */
function sentFishing(c: Campaign, g: Group): Member[] {
  return travellers(c, g).filter((member) => member.job === 'fish' && jobOf(c, member) === 'fish');
}

/** Fishing ends with the last pole. */
function fishers(c: Campaign, g: Group, equipped: boolean): Member[] {
  return equipped && !hasTackle(c, g) ? [] : sentFishing(c, g);
}

/** Fishing is settled as each hour ends, since a trout can pull the fisher in. */
function untilABite(c: Campaign, g: Group, shiftEnd: number, equipped: boolean): Stint {
  const bites = fishers(c, g, equipped).map((member) => c.now + Math.max(0, HOUR - member.jobMinutes));
  return { kind: 'jobs', from: c.now, until: Math.min(shiftEnd, ...bites), shiftEnd, equipped };
}

function beginShift(c: Campaign, g: Group, minutes: number): Stint {
  return untilABite(c, g, c.now + minutes, hasTackle(c, g));
}

export function beginJobs(c: Campaign, g: Group, table: Table, minutes: number): Stint {
  makeCamp(c, g, table);
  sendOnErrand(c, g, errandFor(c, g), false);
  return beginShift(c, g, minutes);
}

export function endJobs(c: Campaign, g: Group, table: Table, stint: StintOf<'jobs'>): Stint | null {
  const { until, shiftEnd, equipped } = stint;
  if (c.now === until && until < shiftEnd && !table.stopped) {
    settleJobs(c, table, fishers(c, g, equipped));
    if (!table.stopped) return untilABite(c, g, shiftEnd, equipped);
  }
  if (!fishers(c, g, equipped).length) for (const member of sentFishing(c, g)) member.jobMinutes = 0;
  settleJobs(c, table, travellers(c, g));
  g.camp.foraged ||= g.camp.errand?.job === 'forage' && c.now === shiftEnd;
  g.camp.errand = null;
  return null;
}

/** The next part of an evening in camp: the jobs that are not yet done, and then sitting until bedtime. */
export function beginEvening(c: Campaign, g: Group, table: Table): Stint {
  makeCamp(c, g, table);
  const isShort = isShortOfWood(c, g);
  const errand = errandFor(c, g, isShort);
  const jobs = jobMinutesLeft(c, g, errand);
  if (jobs) {
    sendOnErrand(c, g, errand, g.camp.workedMinutes >= shiftMinutes(c, g));
    return beginShift(c, g, jobs);
  }
  // Those kept in by a storm or the cold look again each hour at going for wood.
  return beginHalt(c, g, Math.min(minutesUntilBedtime(c), mayYetFetchWood(c, g, isShort) ? HOUR : Infinity));
}
