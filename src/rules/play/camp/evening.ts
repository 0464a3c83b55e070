import type { Campaign } from '../../state/campaign';
import { travellers } from '../../party/members';
import type { Member } from '../../state/party';
import { HOUR } from '../../basics/calendar';
import { halt } from '../time/halt';
import { passTime } from '../time/pass-time';
import { mayYetFetchWood } from '../../camp/errands';
import { hasTackle } from '../../camp/fishing';
import { jobOf } from '../../camp/jobs';
import { makeCamp } from '../../camp/pitch';
import type { Table } from '../../state/table';
import { minutesUntilBedtime } from '../../camp/bedtime';
import { settleJobs, shiftMinutes, sendOnErrand, jobMinutesLeft } from '../../camp/work';
import type { Group } from '../../state/group';

/** Fishing is settled as each hour ends, since a trout can pull the fisher in. It ends with the last pole. */
export function doJobs(c: Campaign, g: Group, table: Table, minutes: number, errandAlone = false): void {
  makeCamp(c, g, table);
  sendOnErrand(c, g, errandAlone);
  const end = c.now + minutes;
  const equipped = hasTackle(c, g);
  const isFisher = (member: Member): boolean => jobOf(c, member) === 'fish';
  const fishers = (): Member[] => (equipped && !hasTackle(c, g) ? [] : travellers(c, g).filter(isFisher));
  for (;;) {
    const toBite = fishers().map((member) => Math.max(0, HOUR - member.jobMinutes));
    passTime(c, g, table, Math.min(end - c.now, ...toBite), 'jobs');
    if (c.now === end || table.stopped) break;
    settleJobs(c, table, fishers());
    if (table.stopped) break;
  }
  if (!fishers().length) for (const member of travellers(c, g).filter(isFisher)) member.jobMinutes = 0;
  settleJobs(c, table, travellers(c, g));
  g.camp.foraged ||= g.camp.errand?.job === 'forage' && c.now === end;
  g.camp.errand = null;
}

/** Makes camp, does the jobs that are not yet done, and sits until bedtime. */
export function passEvening(c: Campaign, g: Group, table: Table): void {
  makeCamp(c, g, table);
  while (!table.stopped && minutesUntilBedtime(c)) {
    const jobs = jobMinutesLeft(c, g);
    if (jobs) doJobs(c, g, table, jobs, g.camp.workedMinutes >= shiftMinutes(c, g));
    // Those kept in by a storm or the cold look again each hour at going for wood.
    else halt(c, g, table, Math.min(minutesUntilBedtime(c), mayYetFetchWood(c, g) ? HOUR : Infinity));
  }
}
