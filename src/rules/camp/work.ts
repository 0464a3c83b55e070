import type { Campaign } from '../campaign';
import type { MemberTest } from '../dice/checks';
import type { Table, TestResult } from '../dice/table';
import { forageForDie, survivalForageCheck } from '../food/survival-forage';
import { travellers } from '../party/members';
import type { Member } from '../party/schema';
import { HOUR } from '../time/calendar';
import { halt } from '../time/halt';
import { passTime } from '../time/pass-time';
import { minutesUntilBedtime } from '../travel/day';
import { counted } from '../words';
import { errandFor, mayYetFetchWood } from './errands';
import { hasTackle, hookCheck, playTrout } from './fishing';
import { bringIn, forageCheck, woodCheck } from './gathering';
import { JOB_MINUTES, jobOf } from './jobs';
import { makeCamp } from './pitch';
import type { Job } from './schema';

/** The checks that some turns at a job call for, the first of them begun at `from`. */
export function checksFor(c: Campaign, member: Member, job: Job, turns: number, from = c.now): MemberTest[] {
  function repeated(make: (turn: number) => MemberTest): MemberTest[] {
    const checks: MemberTest[] = [];
    while (checks.length < turns) checks.push(make(checks.length + 1));
    return checks;
  }
  if (job === 'wood') return repeated(() => woodCheck(c, member));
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
        text: `${member.name} fishes for an hour without a bite.`,
      });
  }
}

function build(c: Campaign, table: Table, member: Member, job: Job, turns: number): void {
  if (job === 'windbreak' && c.camp.windbreak) return;
  if (job === 'windbreak') c.camp.windbreak = true;
  else c.camp.snowCaves = Math.min(100, c.camp.snowCaves + turns);
  table.tell?.({
    kind: 'camp',
    rule: 'camp.shelter',
    who: [member],
    text: `${member.name} finishes ${job === 'windbreak' ? 'a windbreak' : counted(turns, 'snow cave')}.`,
  });
}

/** Settles every finished turn of these workers, with their checks in one panel. A part-done turn carries over. */
function settleJobs(c: Campaign, table: Table, workers: readonly Member[]): void {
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
export function shiftMinutes(c: Campaign): number {
  return (
    c.camp.shiftMinutes ??
    Math.max(HOUR, ...travellers(c).map((member) => JOB_MINUTES[jobOf(c, member)] ?? 0))
  );
}

export function shiftMinutesLeft(c: Campaign): number {
  return shiftMinutes(c) - (c.camp.workedMinutes % shiftMinutes(c));
}

export function anyoneHasAJob(c: Campaign): boolean {
  return travellers(c).some((member) => jobOf(c, member) !== 'nothing');
}

/** Half a turn at one errand counts for nothing at another. */
function sendOnErrand(c: Campaign, alone: boolean): void {
  const errand = errandFor(c);
  c.camp.errand = errand && { ...errand, alone };
  const turn = JOB_MINUTES[c.camp.errand?.job ?? 'nothing'] ?? 1;
  for (const member of c.members) if (member.job === 'nothing') member.jobMinutes %= turn;
}

/** Fishing is settled as each hour ends, since a trout can pull the fisher in. It ends with the last pole. */
export function doJobs(c: Campaign, table: Table, minutes: number, errandAlone = false): void {
  makeCamp(c, table);
  sendOnErrand(c, errandAlone);
  const end = c.now + minutes;
  const equipped = hasTackle(c);
  const isFisher = (member: Member): boolean => jobOf(c, member) === 'fish';
  const fishers = (): Member[] => (equipped && !hasTackle(c) ? [] : travellers(c).filter(isFisher));
  for (;;) {
    const toBite = fishers().map((member) => Math.max(0, HOUR - member.jobMinutes));
    passTime(c, table, Math.min(end - c.now, ...toBite), 'jobs');
    if (c.now === end || table.stopped) break;
    settleJobs(c, table, fishers());
    if (table.stopped) break;
  }
  if (!fishers().length) for (const member of travellers(c).filter(isFisher)) member.jobMinutes = 0;
  settleJobs(c, table, travellers(c));
  c.camp.foraged ||= c.camp.errand?.job === 'forage' && c.now === end;
  c.camp.errand = null;
}

/** The next spell of work that this evening holds: what is left of the DM's shift, or else an hour's errand. */
export function jobMinutesLeft(c: Campaign): number {
  const evening = minutesUntilBedtime(c);
  const shift = anyoneHasAJob(c) ? shiftMinutes(c) - c.camp.workedMinutes : 0;
  if (shift > 0) return Math.min(evening, shift);
  return evening >= HOUR && errandFor(c) ? HOUR : 0;
}

/** Makes camp, does the jobs that are not yet done, and sits until bedtime. */
export function passEvening(c: Campaign, table: Table): void {
  makeCamp(c, table);
  while (!table.stopped && minutesUntilBedtime(c)) {
    const jobs = jobMinutesLeft(c);
    if (jobs) doJobs(c, table, jobs, c.camp.workedMinutes >= shiftMinutes(c));
    // Those kept in by a storm or the cold look again each hour at going for wood.
    else halt(c, table, Math.min(minutesUntilBedtime(c), mayYetFetchWood(c) ? HOUR : Infinity));
  }
}
