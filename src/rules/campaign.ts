import { klona } from 'klona/json';
import * as v from 'valibot';
import { Animal, Handling, Vehicle } from './animals/schema';
import { Camp, Region } from './camp/schema';
import { DiceState } from './dice/generator';
import { Count, Id, LIMITS, Moment, Name } from './fields';
import { Coins, Item } from './gear/schema';
import { Hazards } from './hazards/schema';
import { HouseRules } from './house/schema';
import { Boon, Member } from './party/schema';
import { Rest, RestReport, Story } from './rest/schema';
import { Doing } from './time/schema';
import { Towns } from './towns/schema';
import { Place, Route } from './travel/map-schema';
import { FORMATIONS, Journey, Search } from './travel/schema';
import { Sky } from './weather/schema';

export const DICE_MODES = ['app', 'players', 'table'] as const;
export type DiceMode = (typeof DICE_MODES)[number];

export const Campaign = v.object({
  name: Name,
  house: HouseRules,
  /** What an update has changed in the house rules. The next action moves it into the journal. */
  corrections: v.optional(v.array(v.string())),
  nextId: Count,
  dice: DiceState,
  diceMode: v.picklist(DICE_MODES),

  now: Moment,
  /** The day that a plain count of days calls Day 1. */
  firstDay: Moment,
  sky: Sky,
  doings: v.array(Doing),

  members: v.pipe(v.array(Member), v.maxLength(LIMITS.members)),
  boons: v.pipe(v.array(Boon), v.maxLength(LIMITS.boons)),
  /** Replaced, never changed in place: what each holder carries is worked out once per list. */
  items: v.pipe(v.array(Item), v.maxLength(LIMITS.items), v.readonly()),
  purse: Coins,
  componentsGp: Count,
  /** The drying time left for each spare set of clothing that someone has changed out of. */
  wetSpares: v.array(Count),
  /** Under Survival Dice, whether real food is eaten in place of a roll. */
  eatRealFood: v.boolean(),
  lastMealDay: Moment,
  withoutWater: v.boolean(),

  animals: v.pipe(v.array(Animal), v.maxLength(LIMITS.animals)),
  vehicles: v.pipe(v.array(Vehicle), v.maxLength(LIMITS.vehicles)),
  handling: Handling,

  places: v.pipe(v.array(Place), v.maxLength(LIMITS.places), v.readonly()),
  routes: v.pipe(v.array(Route), v.maxLength(LIMITS.routes), v.readonly()),
  /** The place where the party stands; null between places. */
  at: v.nullable(Id),
  journey: v.nullable(Journey),
  /** Null leaves it to whoever is best at Survival. */
  navigator: v.nullable(Id),
  formation: v.picklist(FORMATIONS),
  search: v.nullable(Search),
  /** On the move, by any means, since the party last slept. */
  trailMinutes: Count,
  dailyRoll: v.nullable(v.object({ day: Moment, miles: Count })),
  region: Region,

  camp: Camp,
  /** Equal watches through a long rest, null where nobody is awake. No rota at all means the usual one. */
  rota: v.nullable(v.array(v.nullable(Id))),
  rest: v.nullable(Rest),
  /** Told in camp, ahead of the rest that it belongs to. */
  story: v.optional(v.nullable(Story), null),
  lastRest: v.nullable(RestReport),
  lastLongRestEnd: v.nullable(Moment),

  towns: Towns,
  hazards: Hazards,
});
type Parsed = v.InferOutput<typeof Campaign>;
export type Campaign = { -readonly [Key in keyof Parsed]: Parsed[Key] };

const SHARED: ReadonlySet<string> = new Set<keyof Campaign>(['house', 'items', 'places', 'routes']);

/** An object with this many keys becomes a slow hash table if it is built a key at a time, so it is spread first. */
function wideCopy<T extends object>(wide: T, copyPart: (part: unknown, key: string) => unknown): T {
  const copy = { ...wide } as Record<string, unknown>;
  for (const key in copy) {
    const part = copy[key];
    if (part && typeof part === 'object') copy[key] = copyPart(part, key);
  }
  return copy as T;
}

/** A copy for rules to change. It shares the parts that rules replace whole rather than change. */
export function scratchCopy(c: Campaign): Campaign {
  return wideCopy(c, (part, key) => {
    if (key === 'members' || key === 'animals') return c[key].map((one) => wideCopy(one, klona));
    return SHARED.has(key) ? part : klona(part);
  });
}

/** Ids are unique across kinds, so an id alone can name an item's holder. */
export function newId(c: Campaign, kind: string): string {
  return `${kind}-${c.nextId++}`;
}
