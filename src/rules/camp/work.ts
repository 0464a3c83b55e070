import type { Campaign } from '../state/campaign';
import type { MemberTest } from '../checks/checks';
import type { TestResult } from '../basics/dice/rolls';
import { forageForDie, survivalForageCheck } from './survival-forage';
import { travellers } from '../party/members';
import type { Member } from '../state/party';
import { HOUR } from '../basics/calendar';
import { counted } from '../basics/words';
import { errandFor } from './errands';
import { hookCheck, playTrout } from './fishing';
import { bringIn, forageCheck, woodCheck } from './gathering';
import { JOB_MINUTES, jobOf } from './jobs';
import type { Camp, Job } from '../state/camp';
import type { Table } from '../state/table';
import { minutesUntilBedtime } from './bedtime';
import { membersOf } from '../party/roster';
import { groupOf, type Group } from '../state/group';
import { say } from '../basics/sentences';
import { inTown } from '../map/whereabouts';

/** The checks that some turns at a job call for, the first of them begun at `from`. */
export function checksFor(c: Campaign, member: Member, job: Job, turns: number, from = c.now): MemberTest[] {
  function repeated(make: (turn: number) => MemberTest): MemberTest[] {
    const checks: MemberTest[] = [];
    while (checks.length < turns) checks.push(make(checks.length + 1));
    return checks;
  }
  if (job === 'wood') {
    const test = woodCheck(c, member);
    return repeated(() => test);
  }
  if (job === 'fish') return repeated(() => hookCheck(c, member));
  if (job !== 'forage' || !turns) return [];
  if (c.house.food !== 'pounds') return survivalForageCheck(c, member);
  return repeated((turn) => forageCheck(c, member, from + turn * HOUR - 1));
}

function fish(c: Campaign, table: Table, member: Member, results: TestResult[]): void {
  for (const { passed, record } of results) {
    if (passed) playTrout(c, table, member, record);
    else
      table.tell?.({
        kind: 'camp',
        rule: 'camp.fishing',
        who: [member],
        rolls: [record],
        to: 'all',
        text: say`${member} fishes for an hour without a bite.`,
      });
  }
}

function build(c: Campaign, table: Table, member: Member, job: Job, turns: number): void {
  const g = groupOf(c, member);
  if (job === 'windbreak' && g.camp.windbreak) return;
  if (job === 'windbreak') g.camp.windbreak = true;
  else g.camp.snowCaves = Math.min(100, g.camp.snowCaves + turns);
  table.tell?.({
    kind: 'camp',
    rule: 'camp.shelter',
    who: [member],
    to: 'all',
    text: say`${member} finishes ${job === 'windbreak' ? 'a windbreak' : counted(turns, 'snow cave')}.`,
  });
}

/** Settles every finished turn of these workers, with their checks in one panel. A part-done turn carries over. */
export function settleJobs(c: Campaign, table: Table, workers: readonly Member[]): void {
  const shifts: { member: Member; job: Job; turns: number }[] = [];
  const checks: MemberTest[] = [];
  for (const member of workers) {
    const job = jobOf(c, member);
    const minutes = JOB_MINUTES[job] ?? Infinity;
    const turns = Math.floor(member.jobMinutes / minutes);
    if (!turns) continue;
    checks.push(...checksFor(c, member, job, turns, c.now - member.jobMinutes));
    member.jobMinutes -= turns * minutes;
    shifts.push({ member, job, turns });
  }
  const results = table.test(checks);
  for (const { member, job, turns } of shifts) {
    const own = results.filter((result) => result.asked.who === member);
    if (job === 'wood') bringIn(c, table, member, 'firewood', own);
    else if (job === 'fish') fish(c, table, member, own);
    else if (job !== 'forage') build(c, table, member, job, turns);
    else if (c.house.food === 'pounds') bringIn(c, table, member, 'fresh-food', own);
    else if (own[0]) forageForDie(c, table, member, own[0]);
  }
}

/** The DM's choice, or long enough for one turn at every job. */
export function shiftMinutes(c: Campaign, g: Group): number {
  if (g.camp.shiftMinutes !== null) return g.camp.shiftMinutes;
  let minutes = HOUR;
  for (const member of travellers(c, g)) minutes = Math.max(minutes, JOB_MINUTES[jobOf(c, member)] ?? 0);
  return minutes;
}

export function shiftMinutesLeft(c: Campaign, g: Group): number {
  return shiftMinutes(c, g) - (g.camp.workedMinutes % shiftMinutes(c, g));
}

export function anyoneHasAJob(c: Campaign, g: Group): boolean {
  return travellers(c, g).some((member) => jobOf(c, member) !== 'nothing');
}

/** Half a turn at one errand counts for nothing at another. */
export function sendOnErrand(c: Campaign, g: Group, errand: Camp['errand'], alone: boolean): void {
  g.camp.errand = errand && { job: errand.job, members: errand.members, alone };
  const turn = JOB_MINUTES[g.camp.errand?.job ?? 'nothing'] ?? 1;
  for (const member of membersOf(c, g)) if (member.job === 'nothing') member.jobMinutes %= turn;
}

/** The next spell of work that this evening holds: what is left of the DM's shift, or else an hour's errand. */
export function jobMinutesLeft(c: Campaign, g: Group, errand = errandFor(c, g)): number {
  const evening = minutesUntilBedtime(c);
  // Nobody leaves an inn's hearth because that was their job on the trail. The DM can still send them.
  const shift = inTown(c, g) ? 0 : shiftMinutes(c, g) - g.camp.workedMinutes;
  if (shift > 0 && anyoneHasAJob(c, g)) return Math.min(evening, shift);
  return evening >= HOUR && errand ? HOUR : 0;
}
