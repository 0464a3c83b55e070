import * as v from 'valibot';
import { FESTIVALS } from '../basics/calendar';
import { Id, Moment, Name, Prose, TimeOfDay, whole, wholeOr } from '../basics/fields';

export const MOST_EVENTS = 2000;
export const MOST_TIMETABLES = 50;
export const MOST_STOPS = 200;

export const EveryDays = whole(1, 3650);
export const Festival = v.picklist(FESTIVALS);

const Schedule = v.variant('kind', [
  v.object({ kind: v.literal('once'), at: Moment }),
  v.object({ kind: v.literal('every'), at: Moment, days: EveryDays }),
  v.object({ kind: v.literal('festival'), festival: Festival, time: TimeOfDay }),
  v.object({ kind: v.picklist(['new-moon', 'full-moon']), time: TimeOfDay }),
]);
export type Schedule = v.InferOutput<typeof Schedule>;

export const CalendarEvent = v.object({
  id: Id,
  name: Name,
  /** The DM's own, even where the event is public. */
  notes: Prose,
  when: Schedule,
  secret: v.boolean(),
  /** Makes it a deadline: the place to reach by then. */
  place: v.nullable(Id),
});
export type CalendarEvent = v.InferOutput<typeof CalendarEvent>;
export const Events = v.pipe(v.array(CalendarEvent), v.maxLength(MOST_EVENTS), v.readonly());

/** A place on the map, or only a name for somewhere off it. */
export const Site = v.object({ name: Name, place: v.nullable(Id) });
export type Site = v.InferOutput<typeof Site>;

export const LONGEST_STAGE = 3650 * 24 * 60;
const StageMinutes = wholeOr('A stage can last ten years at most.', 0, LONGEST_STAGE);

/** With the minutes that it takes to get there, and those spent there. */
const Stage = v.object({ ...Site.entries, travel: StageMinutes, stay: StageMinutes });
export type Stage = v.InferOutput<typeof Stage>;
export const Stages = v.pipe(
  v.array(Stage),
  v.minLength(1, 'Enter at least one stop.'),
  v.maxLength(MOST_STOPS, `${MOST_STOPS} stops at most.`),
);

const Visit = v.object({ ...Site.entries, from: Moment, to: Moment });
export type Visit = v.InferOutput<typeof Visit>;

/** One running of a timetable. Delays and new routes change this, and leave the timetable to be run again. */
const Round = v.object({
  origin: v.nullable(Site),
  since: Moment,
  visits: v.pipe(v.array(Visit), v.maxLength(5 * MOST_STOPS)),
});
export type Round = v.InferOutput<typeof Round>;

export const Timetable = v.object({
  id: Id,
  name: Name,
  secret: v.boolean(),
  origin: v.nullable(Site),
  stops: Stages,
  round: v.nullable(Round),
});
export type Timetable = v.InferOutput<typeof Timetable>;
export const Timetables = v.pipe(v.array(Timetable), v.maxLength(MOST_TIMETABLES), v.readonly());

/** By day: where the party ended it, and a character for each hour, which is an index into `WEATHERS` or a dash; then where any other group ended it, by id. */
export const Past = v.pipe(
  v.record(
    v.string(),
    v.union([
      v.tuple([v.string(), v.string(), v.record(v.string(), v.string())]),
      v.tuple([v.string(), v.string()]),
    ]),
  ),
  v.readonly(),
);
