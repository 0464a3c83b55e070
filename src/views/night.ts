import { makeCamp } from '../rules/camp/pitch';
import { scratchCopy, type Campaign, copyWithGroup } from '../rules/state/campaign';
import { warmthOf } from '../rules/cold/warmth';
import { testFromOutcome, testFromTotal } from '../rules/basics/dice/results';
import type { D20Test, Rolled, TestResult } from '../rules/basics/dice/rolls';
import { lengthOfRest, type RestReport } from '../rules/state/rest';
import { clamp } from '../rules/basics/sums';
import { HOUR } from '../rules/basics/calendar';
import { Rehearsal } from '../rules/play/rehearsal';
import type { Berth, Conditions } from '../rules/state/conditions';
import { eveningLeft } from '../rules/camp/bedtime';
import { passEvening } from '../rules/play/camp/evening';
import { sleep } from '../rules/play/rest/long';
import { sameGroup, type Group } from '../rules/state/group';

export interface Bed extends Omit<Berth, 'member'> {
  until: number;
}

/** A long rest played to its end on a scratch copy, with every save passed. */
export interface Night {
  after: Campaign;
  report: RestReport | null;
  table: Rehearsal;
  /** Where each member sleeps, in turn. */
  beds: Map<string, Bed[]>;
  /** The share of each hour of the rest for which the fire burns. */
  fire: number[];
  /** Every member's warmth, in the campaign's order, at least once an hour. */
  warmth: { at: number; points: number[] }[];
  bedtime: number;
  /** Every check for wood that the evening has room for, since the gatherers go out again while they are short. */
  woodChecks: D20Test[];
}

/** Keeps a record of the night as it passes. */
class NightRehearsal extends Rehearsal {
  readonly observesHours = true;
  readonly beds: Night['beds'] = new Map();
  readonly warmth: Night['warmth'] = [];
  readonly fire: number[];

  constructor(
    private readonly c: Campaign,
    private readonly g: Group,
  ) {
    super();
    // Which of the hours already slept had a fire is not kept, so its time so far is shown from the start.
    const burned = (g.rest?.fire.minutes ?? 0) / HOUR;
    this.fire = Array.from({ length: lengthOfRest(g.rest) / HOUR }, (_, hour) => clamp(burned - hour, 0, 1));
    this.noteWarmth();
  }

  /** Someone who is separated is shown the night that they would have if they were not found. */
  override test<T extends D20Test>(tests: readonly T[]): Rolled<T, TestResult>[] {
    if (tests[0]?.rule !== 'travel.blizzard') return super.test(tests);
    return tests.map((test) => ({ asked: test, ...testFromOutcome(test, '', false) }));
  }

  observe({ spots, fire }: Conditions, minutes: number): void {
    const { now } = this.c;
    const { rest } = this.g;
    this.noteWarmth();
    if (!rest) return;
    const hour = Math.floor((rest.minutes - minutes) / HOUR);
    if (fire === 'burning' || fire === 'magic') this.fire[hour] = (this.fire[hour] ?? 0) + minutes / HOUR;
    for (const { member, shelter, bedroll } of spots) {
      const beds = this.beds.get(member.id) ?? [];
      if (beds.at(-1)?.shelter === shelter) beds.pop();
      this.beds.set(member.id, [...beds, { shelter, bedroll, until: now }]);
    }
  }

  private noteWarmth(): void {
    const { c } = this;
    this.warmth.push({ at: c.now, points: c.members.map((member) => warmthOf(c, member)) });
  }
}

const isForWood = ({ rule }: D20Test): boolean => rule === 'camp.firewood';

/** An evening on which nobody finds a stick. */
class BarrenRehearsal extends Rehearsal {
  override test<T extends D20Test>(tests: readonly T[]): Rolled<T, TestResult>[] {
    return super
      .test(tests)
      .map((result) =>
        isForWood(result.asked)
          ? { ...result, ...testFromTotal(result.asked, '', result.asked.dc ?? 0) }
          : result,
      );
  }
}

/** Wherever the clock would stop for the DM, the rehearsal goes on. */
function sitUp(c: Campaign, g: Group, table: Rehearsal, bedtime: number): void {
  makeCamp(c, g, table);
  while (c.now < bedtime) {
    table.stopped = null;
    passEvening(c, g, table);
  }
}

function woodChecksAtMost(c: Campaign, g: Group, bedtime: number): D20Test[] {
  const [evening, table] = [scratchCopy(c), new BarrenRehearsal()];
  sitUp(evening, sameGroup(evening, g), table, bedtime);
  return table.asked.filter(isForWood);
}

export function rehearseNight(c: Campaign, g: Group, from: 'now' | 'bedtime'): Night {
  const [after, afterGroup] = copyWithGroup(c, g);
  const table = new NightRehearsal(after, afterGroup);
  const bedtime = c.now + (from === 'now' ? 0 : eveningLeft(c, g));
  sitUp(after, afterGroup, table, bedtime);
  do sleep(after, afterGroup, table);
  while (afterGroup.rest);
  const { beds, fire, warmth } = table;
  const likely = table.asked.filter(isForWood);
  const most = likely.length ? woodChecksAtMost(c, g, bedtime) : [];
  // A fireless evening can end the work sooner than a warm one.
  const woodChecks = most.length > likely.length ? most : likely;
  return { after, report: afterGroup.lastRest, table, beds, fire, warmth, bedtime, woodChecks };
}
