import * as v from 'valibot';
import { scaleOf, type Measure } from '../../text/units';
import { measured, unitsInUse } from './amounts';
import { thousands } from './words';

/** Past these the app refuses at once; `docs/devices.md` states them for the DM. */
export const LIMITS = {
  members: 30,
  groups: 6,
  animals: 300,
  vehicles: 50,
  items: 5000,
  stack: 1_000_000,
  places: 300,
  routes: 2000,
  legs: 100,
  regions: 200,
  terrains: 30,
  points: 300,
  boons: 300,
  spells: 30,
  characters: 10_000,
  stepMinutes: 60 * 24 * 60,
} as const;

/** Worded only when needed: hundreds of schemas are made at every start. */
export function between(min: number, max: number, noun: string, measure?: Measure): () => string {
  return () =>
    measure && scaleOf(measure, unitsInUse()).per !== 1
      ? `Enter a number from ${measured(measure, [min, max], ' to ')}.`
      : `Enter a ${noun} from ${thousands(min)} to ${thousands(max)}.`;
}

/** With a `measure`, its bounds are told in the DM's units. */
export function amount(min: number, max: number, measure?: Measure): v.GenericSchema<number> {
  const message = between(min, max, 'number', measure);
  return v.pipe(v.number(message), v.minValue(min, message), v.maxValue(max, message));
}

export function whole(min: number, max: number, measure?: Measure): v.GenericSchema<number> {
  return wholeOr(between(min, max, 'whole number', measure), min, max);
}

/** For a number that is not typed as it is kept, so that its bounds would mean nothing to the DM. */
export function wholeOr(message: string | (() => string), min: number, max: number): v.GenericSchema<number> {
  return v.pipe(v.number(message), v.integer(message), v.minValue(min, message), v.maxValue(max, message));
}

/** For a check that has no words of its own, in place of the library's. */
export function plainly({ type, requirement }: v.BaseIssue<unknown>): string {
  if (type === 'max_length') return `There can be at most ${thousands(Number(requirement))}.`;
  if (type === 'min_length') return 'Choose at least one.';
  return type === 'picklist' || type === 'variant'
    ? 'Choose one from the list.'
    : 'Something is missing here.';
}

/** An object with one entry of the same shape for each key. */
export function each<const Key extends string, Schema extends v.GenericSchema>(
  keys: readonly Key[],
  schema: Schema,
): v.ObjectSchema<Record<Key, Schema>, undefined> {
  return v.object(v.entriesFromList(keys, schema));
}

const TOO_LONG = (): string => `Keep it to ${thousands(LIMITS.characters)} characters.`;

export const Prose = v.pipe(v.string(), v.maxLength(LIMITS.characters, TOO_LONG));
export const Name = v.pipe(Prose, v.trim(), v.nonEmpty('Enter a name.'));
export const Id = v.pipe(v.string(), v.regex(/^[a-z][a-z0-9-]*$/, 'Choose one from the list.'));
export const Dc = whole(0, 50);
/** In copper, though it is typed in gold. */
export const Price = v.pipe(
  v.number('Enter a price.'),
  v.integer('Prices go to the copper.'),
  v.minValue(0, 'A price cannot be less than nothing.'),
  v.maxValue(1_000_000_000, 'Enter at most 10,000,000 gp.'),
);
export const Count = whole(0, 1_000_000_000);

/** Minutes since 00:00 on 1 Hammer 1372 DR, from which the moon is reckoned. */
export const Moment = wholeOr('That is too far off for the calendar.', -1_000_000_000, 1_000_000_000);
export const TimeOfDay = wholeOr('Enter a time.', 0, 24 * 60 - 1);
export const StepMinutes = v.pipe(
  v.number('Enter how long.'),
  v.integer('Enter whole minutes.'),
  v.minValue(1, 'Enter at least a minute.'),
  v.maxValue(LIMITS.stepMinutes, 'One step can be 60 days at most.'),
);
