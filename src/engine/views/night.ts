import { makeCamp } from '../../rules/camp/pitch';
import type { Berth } from '../../rules/camp/shelter';
import { passEvening } from '../../rules/camp/work';
import { scratchCopy, type Campaign } from '../../rules/campaign';
import { warmthOf } from '../../rules/cold/warmth';
import { testFromOutcome } from '../../rules/dice/results';
import type { D20Test, Rolled, TestResult } from '../../rules/dice/table';
import { sleep } from '../../rules/rest/long';
import { LONG_REST, type RestReport } from '../../rules/rest/schema';
import { clamp } from '../../rules/sums';
import { HOUR } from '../../rules/time/calendar';
import type { Conditions } from '../../rules/time/conditions';
import { minutesUntilBedtime } from '../../rules/travel/day';
import { Rehearsal } from '../rehearsal';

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
}

/** Keeps a record of the night as it passes. */
class NightRehearsal extends Rehearsal {
  readonly beds: Night['beds'] = new Map();
  readonly warmth: Night['warmth'] = [];
  readonly fire: number[];

  constructor(private readonly c: Campaign) {
    super();
    // Which of the hours already slept had a fire is not kept, so its time so far is shown from the start.
    const burned = (c.rest?.fire.minutes ?? 0) / HOUR;
    this.fire = Array.from({ length: LONG_REST / HOUR }, (_, hour) => clamp(burned - hour, 0, 1));
    this.noteWarmth();
  }

  /** Someone who is separated is shown the night that they would have if they were not found. */
  override test<T extends D20Test>(tests: readonly T[]): Rolled<T, TestResult>[] {
    if (tests[0]?.rule !== 'travel.blizzard') return super.test(tests);
    return tests.map((test) => ({ asked: test, ...testFromOutcome(test, '', false) }));
  }

  observe({ spots, fire }: Conditions, minutes: number): void {
    const { rest, now } = this.c;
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

/** Wherever the clock would stop for the DM, the rehearsal goes on. */
export function rehearseNight(c: Campaign, from: 'now' | 'bedtime'): Night {
  const after = scratchCopy(c);
  const table = new NightRehearsal(after);
  const bedtime = c.now + (from === 'now' || c.rest ? 0 : minutesUntilBedtime(c));
  makeCamp(after, table);
  while (after.now < bedtime) {
    table.stopped = null;
    passEvening(after, table);
  }
  do sleep(after, table);
  while (after.rest);
  const { beds, fire, warmth } = table;
  return { after, report: after.lastRest, table, beds, fire, warmth, bedtime };
}
