import type { Campaign } from '../rules/state/campaign';
import { clockText, DAY, dayOf } from '../rules/basics/calendar';
import { isDim, lightAt, lightChanges, type Light } from '../rules/weather/light';
import type { Activity, Doing } from '../rules/state/doings';
import type { Group } from '../rules/state/group';
import { encounterMarks, type EncounterMarks } from './coming';
import { WEATHER_NAMES, type Weather } from '../rules/state/weather';

/** `from` and `to` are shares of the day. */
export interface Band<Kind> {
  kind: Kind;
  label: string;
  times: string;
  from: number;
  to: number;
}

export interface Ribbon {
  now: number;
  light: Band<Light>[];
  weather: Band<Weather>[];
  doings: Band<Activity>[];
  encounters: EncounterMarks;
}

const ACTIVITY_NAMES: Record<Activity, string> = {
  travel: 'March',
  passage: 'Passage',
  halt: 'Halt',
  'dogs-rest': 'Dogs rest',
  camp: 'Camp',
  jobs: 'Jobs',
  'short-rest': 'Short rest',
  'long-rest': 'Long rest',
  fight: 'Fight',
};

type Stretch<Kind> = [kind: Kind, from: number, to: number];

function bandsOf<Kind extends string>(
  c: Campaign,
  stretches: Stretch<Kind>[],
  nameOf: (kind: Kind) => string,
): Band<Kind>[] {
  const start = dayOf(c.now) * DAY;
  const merged: Stretch<Kind>[] = [];
  for (const [kind, from, to] of stretches) {
    const last = merged.at(-1);
    if (last?.[0] === kind && last[2] === from) last[2] = to;
    else merged.push([kind, from, to]);
  }
  return merged
    .filter(([, from, to]) => to > start && from < start + DAY)
    .map(([kind, from, to]) => ({
      kind,
      label: nameOf(kind),
      times: `${clockText(from)} to ${clockText(to)}`,
      from: Math.max(0, (from - start) / DAY),
      to: Math.min(1, (to - start) / DAY),
    }));
}

/** Today from midnight to midnight. */
export function ribbonOf(c: Campaign, g: Group, doings: readonly Doing[]): Ribbon {
  const start = dayOf(c.now) * DAY;
  const changes = [start, ...lightChanges(c, start)];
  const light = changes.map((from, i): Stretch<Light> => [
    lightAt(c, from),
    from,
    changes[i + 1] ?? start + DAY,
  ]);
  return {
    now: (c.now - start) / DAY,
    encounters: encounterMarks(c, g),
    light: bandsOf(
      c,
      light.filter(([kind, from, to]) => isDim(kind) && from < to),
      () => 'Dim light',
    ),
    weather: bandsOf(
      c,
      c.sky.spells.map(({ weather, from, to }) => [weather, from, to]),
      (kind) => WEATHER_NAMES[kind],
    ),
    doings: bandsOf(
      c,
      doings.map(({ activity, from, to }) => [activity, from, to]),
      (kind) => ACTIVITY_NAMES[kind],
    ),
  };
}
