import type { Campaign } from '../campaign';
import { isConscious, isLost } from '../party/members';
import type { Member } from '../party/schema';
import { HOUR } from '../time/calendar';
import type { TimedRule } from '../time/timed-rule';
import { inTown } from '../travel/whereabouts';
import { JOBS, type Job } from './schema';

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

function isOffered(c: Campaign, job: Job): boolean {
  if (job === 'wood') return c.house.countFirewood;
  return !((job === 'windbreak' || job === 'snow-cave' || job === 'fire') && inTown(c));
}

export function jobsOffered(c: Campaign): Job[] {
  return JOBS.filter((job) => isOffered(c, job));
}

/** Their remembered job or else their errand, where they can do it here and now. */
export function jobOf(c: Campaign, member: Member): Job {
  const { errand } = c.camp;
  const job =
    member.job === 'nothing' && errand?.members.includes(member.id)
      ? errand.job
      : errand?.alone
        ? 'nothing'
        : member.job;
  if (job === 'nothing' || job === 'idle') return 'nothing';
  const able = isConscious(c, member) && !isLost(c, member) && !member.soaking?.inWater;
  return able && isOffered(c, job) ? job : 'nothing';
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
  inPlay: (_, activity) => activity === 'jobs',
  dueIn: () => Infinity,
  pass(c, _, { spots }, minutes) {
    c.camp.workedMinutes += minutes;
    for (const { member } of spots) if (worksOutside(c, member)) member.jobMinutes += minutes;
  },
};
