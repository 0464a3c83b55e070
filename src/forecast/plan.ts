import * as v from 'valibot';
import { FIRE_PLANS } from '../rules/state/camp';
import { Id, Moment, TimeOfDay, whole } from '../rules/basics/fields';
import { DAY } from '../rules/basics/calendar';
import { USUAL_HABITS } from '../rules/play/day/routine';
import { FORMATIONS, Legs } from '../rules/state/travel';
import { refuse } from '../rules/basics/refusal';
import { Heading } from '../rules/travel/heading';

export const MOST_OPTIONS = 3;

/** A day of the calendar, and a time on it. */
const When = v.object({ day: Moment, time: v.message(TimeOfDay, 'Enter a time.') });
export type When = v.InferOutput<typeof When>;

/** A null leaves it as the campaign has it. */
const Conduct = v.object({
  hours: whole(1, 16),
  pushDogs: v.boolean(),
  sitOutBlizzards: v.boolean(),
  pressOn: v.boolean(),
  dryOut: v.boolean(),
  stabilise: v.boolean(),
  formation: v.nullable(v.picklist(FORMATIONS)),
  job: v.nullable(v.picklist(['nothing', 'idle', 'wood', 'forage', 'snow-cave'])),
  fire: v.nullable(v.picklist(FIRE_PLANS)),
});
export type Conduct = v.InferOutput<typeof Conduct>;

/** Another way to make the same trip, as what differs from the plan. */
const Alternative = v.object({
  dogs: whole(0, 32),
  tents: whole(0, 15),
  daysLater: whole(0, 30),
  /** Enough sleds and dogs for all who walk. */
  sleds: v.boolean(),
  axebeaks: v.boolean(),
  /** With every animal and vehicle left behind. */
  onFoot: v.boolean(),
  /** With a packing list of its own, bought before setting out. */
  packed: v.boolean(),
  conduct: v.partial(Conduct),
});
export type Alternative = v.InferOutput<typeof Alternative>;

const Plan = v.object({
  /** The journey under way, the typed legs, the way picked on the map, or a place's id. */
  to: Id,
  picked: v.nullable(Heading),
  legs: Legs,
  back: v.boolean(),
  stayDays: whole(0, 30),
  leave: v.nullable(When),
  deadline: v.nullable(When),
  conduct: Conduct,
  weatherAsRolled: v.boolean(),
  trips: whole(1, 100_000),
  options: v.pipe(v.array(Alternative), v.maxLength(MOST_OPTIONS)),
});
export type Plan = v.InferOutput<typeof Plan>;

export const UNDER_WAY = 'under-way';
export const TYPED = 'typed';
export const PICKED = 'picked';

export const NO_CHANGE: Alternative = {
  dogs: 0,
  tents: 0,
  daysLater: 0,
  sleds: false,
  axebeaks: false,
  onFoot: false,
  packed: false,
  conduct: {},
};

export const USUAL_PLAN: Plan = {
  to: UNDER_WAY,
  picked: null,
  legs: [{ miles: 20, terrain: 'tundra' }],
  back: false,
  stayDays: 0,
  leave: null,
  deadline: null,
  conduct: { ...USUAL_HABITS, formation: null, job: null, fire: null },
  weatherAsRolled: false,
  trips: 1000,
  options: [],
};

export function momentOf({ day, time }: When): number {
  return day * DAY + time;
}

/** Refuses nonsense, but not in a field that the plan does not use. */
export function checked(given: Plan): Plan {
  const used = {
    ...given,
    legs: given.to === TYPED ? given.legs : USUAL_PLAN.legs,
    stayDays: given.back ? given.stayDays : 0,
  };
  const plan = v.safeParse(Plan, used, { abortEarly: true });
  return plan.success ? plan.output : refuse(plan.issues[0].message, v.getDotPath(plan.issues[0]));
}
