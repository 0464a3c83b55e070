import type { Campaign } from '../state/campaign';
import { isConscious } from '../party/members';
import type { Member } from '../state/party';
import { HOUR } from '../basics/calendar';
import type { TimedRule } from '../state/timed-rule';
import { inTown, passageUnderWay } from '../map/whereabouts';
import { JOBS, type Job } from '../state/camp';
import { groupOf, type Group } from '../state/group';

export const JOB_NAMES: Record<Job, string> = {
  nothing: 'As needed',
  idle: 'Nothing',
  wood: 'Gather wood',
  forage: 'Forage',
  fish: 'Fish',
  windbreak: 'Build a windbreak',
  'snow-cave': 'Dig a snow cave',
  fire: 'Tend the fire',
  'warm-up': 'Warm up and change',
};

/** How long one turn at each job takes. The rest are done in camp and yield nothing. */
export const JOB_MINUTES: Partial<Record<Job, number>> = {
  wood: HOUR / 2,
  forage: HOUR,
  fish: HOUR,
  windbreak: HOUR / 2,
  'snow-cave': 2 * HOUR,
};

function isOffered(c: Campaign, g: Group, job: Job): boolean {
  if (g.search || (passageUnderWay(g) && JOB_MINUTES[job])) return false;
  if (job === 'wood') return c.house.countFirewood;
  return !((job === 'windbreak' || job === 'snow-cave' || job === 'fire') && inTown(c, g));
}

/** None for those who are lost in a blizzard. */
export function jobsOffered(c: Campaign, g: Group): Job[] {
  return JOBS.filter((job) => isOffered(c, g, job));
}

/** Their remembered job or else their errand, where they can do it here and now. */
export function jobOf(c: Campaign, member: Member): Job {
  const g = groupOf(c, member);
  const { errand } = g.camp;
  const job =
    member.job === 'nothing' && errand?.members.includes(member.id)
      ? errand.job
      : errand?.alone
        ? 'nothing'
        : member.job;
  if (job === 'nothing' || job === 'idle') return 'nothing';
  const able = isConscious(c, member) && !member.soaking?.inWater;
  return able && isOffered(c, g, job) ? job : 'nothing';
}

/** Away from the fire and the tents. */
export function worksOutside(c: Campaign, member: Member): boolean {
  return JOB_MINUTES[jobOf(c, member)] !== undefined;
}

export function needsFire(c: Campaign, member: Member): boolean {
  const job = jobOf(c, member);
  return job === 'fire' || job === 'warm-up';
}

export const working: TimedRule = {
  inPlay: (_, _g, activity) => activity === 'jobs',
  pass(c, g, _, { spots }, minutes) {
    g.camp.workedMinutes += minutes;
    for (const { member } of spots) if (worksOutside(c, member)) member.jobMinutes += minutes;
  },
};
