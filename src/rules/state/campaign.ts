import { klona } from 'klona/json';
import * as v from 'valibot';
import { Animal, Vehicle } from './animals';
import { Arrangement } from './arrangement';
import { DiceState } from '../basics/dice/generator';
import { Count, LIMITS, Moment, Name } from '../basics/fields';
import { Item } from './gear';
import { HouseRules } from './house/schema';
import { Boon, Member } from './party';
import { Picture } from './picture';
import { Towns } from './towns';
import { MapRegion, OwnTerrain, Place, Route } from './map';
import { Sky } from './weather';
import { Group, sameGroup } from './group';
import { EncounterTables } from './encounter-tables';
import { ChosenUnits, USUAL_UNITS } from './units';
import { Events, Past, Timetables } from './events';
import { Evening, FormerGroups, Pinned } from './story';

export const DICE_MODES = ['app', 'players', 'table'] as const;
export type DiceMode = (typeof DICE_MODES)[number];

/** What every group shares: the clock, the sky, the map and the house rules, and everyone and everything in play. */
export const Campaign = v.object({
  name: Name,
  house: HouseRules,
  /** What an update has changed in the house rules. The next action moves it into the journal. */
  corrections: v.optional(v.array(v.string())),
  nextId: Count,
  dice: DiceState,
  diceMode: v.picklist(DICE_MODES),
  units: v.optional(ChosenUnits, USUAL_UNITS),

  now: Moment,
  /** The day that a plain count of days calls Day 1. */
  firstDay: Moment,
  sky: Sky,

  groups: v.pipe(v.array(Group), v.minLength(1), v.maxLength(2 * LIMITS.groups)),
  /** One for each group that has split off, for when it joins again. */
  arrangements: v.optional(v.pipe(v.array(Arrangement), v.readonly()), []),
  members: v.pipe(v.array(Member), v.maxLength(LIMITS.members)),
  boons: v.pipe(v.array(Boon), v.maxLength(LIMITS.boons)),
  /** Replaced, never changed in place: what each holder carries is worked out once per list. */
  items: v.pipe(v.array(Item), v.maxLength(LIMITS.items), v.readonly()),

  animals: v.pipe(v.array(Animal), v.maxLength(LIMITS.animals)),
  vehicles: v.pipe(v.array(Vehicle), v.maxLength(LIMITS.vehicles)),

  places: v.pipe(v.array(Place), v.maxLength(LIMITS.places), v.readonly()),
  routes: v.pipe(v.array(Route), v.maxLength(LIMITS.routes), v.readonly()),
  regions: v.pipe(v.array(MapRegion), v.maxLength(LIMITS.regions), v.readonly()),
  terrains: v.pipe(v.array(OwnTerrain), v.maxLength(LIMITS.terrains), v.readonly()),
  picture: v.optional(v.nullable(Picture), null),

  events: v.optional(Events, []),
  timetables: v.optional(Timetables, []),
  past: v.optional(Past, {}),

  formerGroups: v.optional(FormerGroups, []),
  pinned: v.optional(Pinned, []),
  evening: v.optional(v.nullable(Evening), null),

  towns: Towns,
  /** A campaign from before there were encounters rolls none until its DM has said whether to. */
  offerEncounters: v.optional(v.boolean(), true),
  tables: EncounterTables,
});
type Parsed = v.InferOutput<typeof Campaign>;
export type Campaign = { -readonly [Key in keyof Parsed]: Parsed[Key] };

const SHARED: ReadonlySet<string> = new Set<keyof Campaign>([
  'house',
  'items',
  'places',
  'routes',
  'regions',
  'terrains',
  'tables',
  'events',
  'timetables',
  'past',
  'units',
  'arrangements',
  // These three are copied one by one.
  'groups',
  'members',
  'animals',
]);

const SHARED_BY_MEMBERS: ReadonlySet<string> = new Set<keyof Member>(['scores', 'saves', 'skills', 'spells']);
const SHARED_BY_GROUPS: ReadonlySet<string> = new Set<keyof Group>(['trail']);
const NONE: ReadonlySet<string> = new Set();

/** An object with this many keys becomes a slow hash table if it is built a key at a time, so it is spread first. */
function wideCopy<T extends object>(wide: T, shared = NONE): T {
  const copy = { ...wide };
  for (const key in copy) {
    const part = copy[key];
    if (part && typeof part === 'object' && !shared.has(key)) copy[key] = klona(part);
  }
  return copy;
}

/** A copy for rules to change. It shares the parts that rules replace whole rather than change. */
export function scratchCopy(c: Campaign): Campaign {
  const copy = wideCopy(c, SHARED);
  // `map` gives lists of two inner kinds, which slows every loop over them in older engines.
  copy.groups = Array.from(c.groups, (g) => wideCopy(g, SHARED_BY_GROUPS));
  copy.members = Array.from(c.members, (member) => wideCopy(member, SHARED_BY_MEMBERS));
  copy.animals = Array.from(c.animals, (animal) => wideCopy(animal));
  return copy;
}

/** Ids are unique across kinds, so an id alone can name an item's holder. */
export function newId(c: Campaign, kind: string): string {
  return `${kind}-${c.nextId++}`;
}

/** A scratch copy, and the group as it is there. */
export function copyWithGroup(c: Campaign, g: Group): [Campaign, Group] {
  const copy = scratchCopy(c);
  return [copy, sameGroup(copy, g)];
}
