import { TERRAINS } from '../travel/schema';
import type { HouseRules } from './schema';

export type SettingValue = string | number | boolean;

export interface Setting {
  /** Where it sits in the house rules, dotted. */
  path: string;
  label: string;
  kind: 'switch' | 'number' | 'time' | 'choice';
  choices?: { value: SettingValue; label: string }[];
}

function setting(kind: Setting['kind']): (path: string, label: string) => Setting {
  return (path, label) => ({ path, label, kind });
}
const [toggle, figure, time] = [setting('switch'), setting('number'), setting('time')];

function choice(path: string, label: string, choices: [SettingValue, string][]): Setting {
  return { path, label, kind: 'choice', choices: choices.map(([value, name]) => ({ value, label: name })) };
}

export const SETTINGS: Record<string, Setting[]> = {
  Cold: [
    toggle('coldAwake.exposure', 'Hourly cold saves while awake'),
    toggle('coldAsleep.exposure', 'Hourly cold saves during a long rest'),
    toggle('coldAsleep.camp', 'One save against the night during a long rest'),
    toggle('weatherDiceEachHour', 'The weather’s damage dice count for every hour of the night'),
    figure('dcs.exposure', 'Hourly cold save DC'),
  ],
  'Time and weather': [
    choice('calendar', 'Calendar', [
      ['harptos', 'Harptos'],
      ['days', 'A count of days'],
    ]),
    time('mealTime', 'Meal time'),
    time('bedtime', 'Bedtime'),
    time('twilightFrom', 'Twilight rises'),
    time('twilightTo', 'Twilight fades'),
    choice(
      'weatherBlockHours',
      'Roll the weather every',
      [1, 2, 3, 4, 6, 8, 12, 24].map((hours) => [hours, `${hours} h`]),
    ),
    figure('airF', 'Air temperature, °F'),
    choice('degrees', 'Show temperatures in', [
      ['F', '°F'],
      ['C', '°C'],
    ]),
  ],
  'Exhaustion, load and food': [
    choice('ladder', 'Exhaustion ladder', [
      ['2014', '2014: six effects'],
      ['2024', '2024: −2 and −5 ft a level'],
    ]),
    choice('recovery', 'Rests clear', [
      ['all', 'Every level they can'],
      ['one-level', 'One level a long rest'],
    ]),
    toggle('variantEncumbrance', 'Variant encumbrance'),
    figure('driedPoundsADay', 'Dried food a day, lb'),
    figure('freshPoundsADay', 'Fresh food a day, lb'),
    toggle('hungerFromFirstDay', 'Hunger exhausts from the first day'),
  ],
  Travel: [
    toggle('forcedMarch', 'Forced march saves'),
    figure('dcs.mountain', 'Mountain navigation DC'),
    figure('dcs.blizzard', 'Blizzard navigation DC'),
    figure('dcs.separation', 'Someone is separated at or below'),
    figure('dcs.search', 'Search DC'),
    ...TERRAINS.map((terrain) => figure(`speeds.foot.${terrain}`, `On foot, ${terrain}, mph`)),
    ...TERRAINS.map((terrain) => figure(`speeds.snowshoes.${terrain}`, `On snowshoes, ${terrain}, mph`)),
  ],
};

export function valueAt(house: HouseRules, path: string): SettingValue {
  return path
    .split('.')
    .reduce<unknown>((part, key) => (part as Record<string, unknown>)[key], house) as SettingValue;
}

export function withValue(part: unknown, [key, ...deeper]: string[], value: SettingValue): unknown {
  const record = part as Record<string, unknown>;
  return key === undefined ? value : { ...record, [key]: withValue(record[key], deeper, value) };
}
