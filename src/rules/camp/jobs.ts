import type { Campaign } from '../campaign';
import { swimmers } from '../cold/frigid';
import { isConscious, isLost } from '../party/members';
import type { Member } from '../party/schema';
import { HOUR } from '../time/calendar';
import type { TimedRule } from '../time/timed-rule';
import { inTown } from '../travel/whereabouts';
import { JOBS, type Job } from './schema';

export const JOB_NAMES: Record<Job, string> = {
  nothing: 'Nothing',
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

export function jobsOffered(c: Campaign): Job[] {
  const pointless: Job[] = inTown(c) ? ['windbreak', 'snow-cave', 'fire'] : [];
  return JOBS.filter((job) => !pointless.includes(job) && (job !== 'wood' || c.house.countFirewood));
}

/** Their remembered job, where they can do it here and now. */
export function jobOf(c: Campaign, member: Member): Job {
  const able = isConscious(c, member) && !isLost(c, member) && !swimmers(c).includes(member);
  return able && jobsOffered(c).includes(member.job) ? member.job : 'nothing';
}

/** Away from the fire and the tents. */
export function worksOutside(c: Campaign, member: Member): boolean {
  return jobOf(c, member) in JOB_MINUTES;
}

export function needsFire(c: Campaign, member: Member): boolean {
  const job = jobOf(c, member);
  return job === 'fire' || job === 'warm-up';
}

export const working: TimedRule = {
  dueIn: () => Infinity,
  pass(c, _, { activity, spots }, minutes) {
    if (activity !== 'jobs') return;
    c.camp.workedMinutes += minutes;
    for (const { member } of spots) if (worksOutside(c, member)) member.jobMinutes += minutes;
  },
};
