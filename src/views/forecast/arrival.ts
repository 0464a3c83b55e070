import { HORIZON_DAYS } from '../../forecast/outlook';
import { present } from '../parts';
import { best, sum } from '../../rules/basics/sums';
import { clockText, DAY, HOUR, timeOfDay } from '../../rules/basics/calendar';
import { capitalised, duration, number, percent } from '../../rules/basics/words';
import type { Odds } from '../../forecast/odds';
import { STRANDED_NIGHTS } from '../../forecast/trip';
import { shortDay, whenText } from './names';

const MOST_BARS = 48;
const BAR_MINUTES = [5, 15, 30, HOUR, 2 * HOUR, 4 * HOUR, 8 * HOUR, DAY];
const TICK_MINUTES = [HOUR, 3 * HOUR, 6 * HOUR, 12 * HOUR, DAY, 2 * DAY, 4 * DAY, 10 * DAY, 30 * DAY];
const MOST_TICKS = 5;

/** `at` is a share of the chart's width. */
export interface Tick {
  at: number;
  label: string;
}

export interface ArrivalView {
  /** For each bar: its height against the tallest, and the share of all trips that are in by its end. */
  bars: { height: number; inBy: number; late: boolean }[];
  ticks: Tick[];
  /** Null `at` is off the chart. */
  marks: { kind: 'median' | 'slow' | 'deadline'; label: string; text: string; at: number | null }[];
  range: string;
  /** The ways in which trips fail to arrive. */
  failures: string[];
  /** How many the trip has, unless it has none. */
  encounters: string | null;
}

export function failuresOf({ fates, trips, holdUps }: Odds): string[] {
  const [commonest] = best([...holdUps], ([, count]) => count) ?? [];
  const share = (count: number): string => `${capitalised(percent(count / trips))} of trips`;
  return present([
    fates.dead > 0 && `${share(fates.dead)} end with everyone dead.`,
    fates.stranded > 0 &&
      `${share(fates.stranded)} end stranded for ${STRANDED_NIGHTS} days, and are followed no further. ${commonest}`,
    fates.overdue > 0 && `${share(fates.overdue)} are still out after ${HORIZON_DAYS} days.`,
  ]);
}

function encountersText({ encounters, trips, trip }: Odds): string | null {
  const all = sum(encounters.entries(), ([count, tripsWith]) => count * tripsWith);
  if (!all) return null;
  const allowed = duration(trip.start.house.encounters.minutes);
  const most = encounters.at(0.9);
  const usual = most
    ? `${number(all / trips)} on average, and nine trips in ten have ${most} or fewer`
    : 'nine trips in ten have none';
  return `Encounters: ${usual}. Each is allowed ${allowed}, and none is fought.`;
}

function ticksOf({ trip }: Odds, from: number, to: number): Tick[] {
  const step = TICK_MINUTES.find((minutes) => (to - from) / minutes <= MOST_TICKS) ?? to - from;
  const ticks: Tick[] = [];
  for (let moment = Math.ceil(from / step) * step; moment < to - (to - from) / 8; moment += step) {
    const label = timeOfDay(moment) ? clockText(moment) : capitalised(shortDay(trip.start, moment));
    ticks.push({ at: (moment - from) / (to - from), label });
  }
  return ticks;
}

export function arrivalView(odds: Odds): ArrivalView {
  const { arrivals, trips, fates, trip } = odds;
  const when = (moment: number): string => whenText(trip.start, moment);
  // The slowest one in a hundred would squeeze all the rest into a corner.
  const [first, last] = [arrivals.at(0), arrivals.at((0.99 * fates.arrived) / trips)];
  const size = BAR_MINUTES.find((minutes) => (last - first) / minutes <= MOST_BARS) ?? 2 * DAY;
  const margin = Math.max(1, Math.ceil((MOST_BARS / 2 - (last - first) / size) / 2));
  const from = (Math.floor(first / size) - margin) * size;
  const to = (Math.floor(last / size) + margin + 1) * size;

  const entries = arrivals.entries();
  const countBefore = (end: number): number => sum(entries, ([moment, count]) => (moment < end ? count : 0));
  const starts = Array.from({ length: fates.arrived && (to - from) / size }, (_, i) => from + i * size);
  const counts = starts.map((start) => countBefore(start + size) - countBefore(start));
  const mark = (kind: ArrivalView['marks'][number]['kind'], label: string, moment: number) =>
    ({
      kind,
      label,
      text: capitalised(when(moment)),
      at: moment >= from && moment <= to && fates.arrived ? (moment - from) / (to - from) : null,
    }) as const;

  const latest = arrivals.at(fates.arrived / trips);
  return {
    bars: starts.map((start, i) => ({
      height: (counts[i] ?? 0) / Math.max(...counts),
      inBy: countBefore(start + size) / trips,
      late: start > (trip.deadline ?? Infinity),
    })),
    ticks: fates.arrived ? ticksOf(odds, from, to) : [],
    marks: present([
      mark('median', 'Half are in by', arrivals.at(0.5)),
      mark('slow', '9 in 10 by', arrivals.at(0.9)),
      trip.deadline !== null && mark('deadline', 'Deadline', trip.deadline),
    ]),
    range: !fates.arrived
      ? 'No trip arrives.'
      : first === latest
        ? `Every trip that arrives does so at the same time: ${when(first)}.`
        : `The quickest arrives ${when(first)}, and the slowest ${when(latest)}.`,
    failures: failuresOf(odds),
    encounters: encountersText(odds),
  };
}
