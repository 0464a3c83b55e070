import { mayYetFetchWood } from '../rules/camp/errands';
import { fishingLacks, TROUT_POUNDS, tugOfWar } from '../rules/camp/fishing';
import { JOB_MINUTES, JOB_NAMES, jobOf, jobsOffered } from '../rules/camp/jobs';
import type { Job } from '../rules/state/camp';
import { checksFor, shiftMinutes } from '../rules/camp/work';
import type { Campaign } from '../rules/state/campaign';
import { isWet, spareClothing } from '../rules/cold/wet';
import { average, averageOver, chanceToPass } from '../rules/basics/dice/odds';
import type { D20Test } from '../rules/basics/dice/rolls';
import { stepsMissing } from '../rules/food/survival-die';
import { isAble } from '../rules/party/members';
import type { Member } from '../rules/state/party';
import { counted, duration, listed, percent, pounds } from '../rules/basics/words';
import { why, type Option, type Why } from './parts';
import { groupOf } from '../rules/state/group';
import { modifierLines } from './odds';

export interface JobView {
  job: Job;
  jobs: Option<Job>[];
  /** Its odds and likely yield. */
  prospect: { text: string; warn: boolean; why: Why | null };
}

type Prospect = JobView['prospect'];

function plain(text: string, warn = false): Prospect {
  return { text, warn, why: null };
}

/** Ties are rolled again, so they leave the odds. */
function chanceToLand(c: Campaign, member: Member): number {
  const [fisher, trout] = tugOfWar(c, member);
  let [wins, losses] = [0, 0];
  for (let total = 3; total <= 22; total++) {
    const chance = chanceToPass(trout, total) - chanceToPass(trout, total + 1);
    wins += chance * chanceToPass(fisher, total + 1);
    losses += chance * (1 - chanceToPass(fisher, total));
  }
  return wins / (wins + losses);
}

function rolledProspect(
  c: Campaign,
  member: Member,
  job: Job,
  [test, ...more]: [D20Test, ...D20Test[]],
): Prospect {
  const turns = more.length + 1;
  const dc = test.dc ?? 0;
  const explained = (text: string, warn: boolean, ...lines: string[]): Prospect => ({
    text,
    warn,
    why: why(
      test.rule,
      `${member.name}: ${test.title}, DC ${dc}`,
      test.why,
      test.note,
      ...modifierLines(test),
      ...lines,
    ),
  });
  const ever = (chance: number): string => percent(1 - (1 - chance) ** turns);
  if (job === 'fish') {
    const [lacks, landed] = [fishingLacks(c, groupOf(c, member)), chanceToLand(c, member)];
    const odds = `${ever(chanceToPass(test, dc) * landed)} for a ${pounds(average(TROUT_POUNDS))} trout`;
    return explained(
      lacks.length ? `${odds}, if you allow it: ${listed(lacks)}` : odds,
      lacks.length > 0,
      `${percent(chanceToPass(test, dc))} to hook one each hour, and ${percent(landed)} to land it.`,
    );
  }
  if (test.rule === 'food.survival-forage') {
    return explained(
      `${stepsMissing(member) ? `${percent(chanceToPass(test, dc))} for a step` : 'Their die is full'}${test.note ? `; ${percent(1 - chanceToPass(test, dc))} for exhaustion` : ''}`,
      !!test.note,
    );
  }
  const likely = turns * averageOver(test, dc);
  if (!likely) return explained(`Cannot beat DC ${dc}`, true);
  return explained(
    `About ${pounds(likely < 3 ? likely : Math.round(likely))}, ${percent((1 - chanceToPass(test, dc + 1)) ** turns)} for none`,
    false,
    `${counted(turns, 'check')} in this shift.`,
  );
}

function prospectOf(c: Campaign, member: Member, job: Job): Prospect {
  const g = groupOf(c, member);
  if (job === 'nothing')
    return plain(
      member.job === 'nothing' && isAble(c, member) && mayYetFetchWood(c, g) ? 'Goes for wood later' : '',
    );
  if (job === 'fire') return plain('A fire burns meanwhile');
  if (job === 'warm-up')
    return plain(
      !isWet(member)
        ? 'Sits by the fire'
        : spareClothing(c, g)
          ? 'Has a dry set to change into'
          : 'Dries by the fire in an hour',
    );
  const minutes = JOB_MINUTES[job] ?? Infinity;
  const turns = Math.floor((member.jobMinutes + shiftMinutes(c, g)) / minutes);
  if (!turns) return plain(`Takes ${duration(minutes)}`, true);
  if (job === 'windbreak') return plain(g.camp.windbreak ? 'One is built' : 'Shields everyone’s fire');
  if (job === 'snow-cave') return plain(`${counted(turns, 'cave')}, sleeping ${2 * turns}`);
  const [first, ...more] = checksFor(c, member, job, turns);
  return first ? rolledProspect(c, member, job, [first, ...more]) : plain('Has foraged today', true);
}

export function jobView(c: Campaign, member: Member): JobView {
  const g = groupOf(c, member);
  const job = jobOf(c, member);
  const prospect = prospectOf(c, member, job);
  const isErrand = job !== 'nothing' && member.job === 'nothing';
  return {
    job: jobsOffered(c, g).includes(member.job) ? member.job : 'nothing',
    jobs: jobsOffered(c, g).map((value) => ({ value, label: JOB_NAMES[value] })),
    prospect: isErrand ? { ...prospect, text: `${JOB_NAMES[job]}. ${prospect.text}` } : prospect,
  };
}
