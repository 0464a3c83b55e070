import * as v from 'valibot';
import { Id, Name, Count, Moment } from '../basics/fields';
import { Doing } from './doings';
import { Coins, NO_COINS } from './gear';
import { Handling } from './animals';
import { FORMATIONS, Journey, Point, Search } from './travel';
import { Region, Camp, newCamp } from './camp';
import { Rest, RestReport, Story } from './rest';
import { Hazards, newHazards } from './hazards/scene';
import { Encounters } from './encounters';
import { Stint } from './stint';
import { refuse } from '../basics/refusal';
import { type Sentence, say } from '../basics/sentences';
import { midSentence } from '../basics/words';

export const ORDERS = ['travel', 'stay'] as const;

/** Those who are together: where they are, their course, their camp and their rest. Members, animals and vehicles name their group. */
export const Group = v.object({
  id: Id,
  name: Name,
  doings: v.array(Doing),
  purse: Coins,
  componentsGp: Count,
  /** The drying time left for each spare set of clothing that someone has changed out of. */
  wetSpares: v.array(Count),
  /** Under Survival Dice, whether real food is eaten in place of a roll. */
  eatRealFood: v.boolean(),
  lastMealDay: Moment,
  withoutWater: v.boolean(),
  handling: Handling,
  /** The place where the group stands; null between places. */
  at: v.nullable(Id),
  journey: v.nullable(Journey),
  /** Where it had been before its present course. */
  trail: v.optional(v.pipe(v.array(Point), v.readonly()), []),
  /** Null leaves it to whoever is best at Survival. */
  navigator: v.nullable(Id),
  formation: v.picklist(FORMATIONS),
  /** Set while this group is lost in a blizzard. */
  search: v.nullable(Search),
  /** On the move, by any means, since the group last slept. */
  trailMinutes: Count,
  dailyRoll: v.nullable(v.object({ day: Moment, miles: Count })),
  region: Region,
  camp: Camp,
  /** Equal watches through a long rest, null where nobody is awake. No rota at all means the usual one. */
  rota: v.nullable(v.array(v.nullable(Id))),
  rest: v.nullable(Rest),
  lastRest: v.nullable(RestReport),
  lastLongRestEnd: v.nullable(Moment),
  hazards: Hazards,
  /** Told in camp, ahead of the rest that it belongs to. */
  story: v.optional(v.nullable(Story), null),
  /** Null until any are rolled or placed. */
  encounters: v.optional(v.nullable(Encounters), null),
  /** What it does while another group is played. With no course, it stays whatever this says. */
  order: v.optional(v.picklist(ORDERS), 'travel'),
  /** Whether the DM has heard that it cannot travel on as ordered. */
  isStuck: v.optional(v.boolean(), false),
  /** What it is in the midst of under that order. */
  stint: v.optional(v.nullable(Stint), null),
  /** The groups that it has met or split from, and has not yet left behind. */
  beside: v.optional(v.array(Id), []),
  /** The same for what moves on a timetable. */
  passed: v.optional(v.array(Id), []),
});
export type Group = v.InferOutput<typeof Group>;

export const THE_LOST = 'those who are lost';

/** Anything with groups: a campaign, or a scratch copy of one. */
export interface Grouped {
  groups: Group[];
}

export function groupById({ groups }: Grouped, id: string): Group {
  for (const group of groups) if (group.id === id) return group;
  return refuse('That group is no longer in the campaign.');
}

export function groupOf(c: Grouped, one: { group: string }): Group {
  return groupById(c, one.group);
}

/** The group in another state of the campaign, such as a scratch copy. */
export function sameGroup(other: Grouped, g: Group): Group {
  return groupById(other, g.id);
}

/** The party itself, from which any other group has parted. */
export function mainGroup({ groups }: Grouped): Group {
  return groups[0] as Group;
}

/** The group that is played under an id: the lost are played by their searchers. Without one, it is the party. */
export function playedGroup(c: Grouped, id?: string): Group {
  const g = c.groups.find((other) => other.id === id) ?? mainGroup(c);
  return g.search ? groupById(c, g.search.by) : g;
}

/** Every group but the lost. */
export function playedGroups({ groups }: Grouped): Group[] {
  return groups.filter(({ search }) => !search);
}

/** What a sentence calls a group. Its name is the DM's, and could not be trusted with a verb. */
export function partyWord(c: Grouped, g: Group): 'party' | 'group' {
  return !isSplit(c) || /^the party$/i.test(playedGroup(c, g.id).name) ? 'party' : 'group';
}

/** A group as the object of a sentence, which is by its name once there are several. */
export function groupCalled(c: Grouped, g: Group): Sentence {
  return isSplit(c) ? say`${{ name: midSentence(playedGroup(c, g.id).name) }}` : say`the party`;
}

/** A sentence that is read among other groups', made to say whose it is. */
export function namingGroup(name: string, text: string): string {
  if (name === 'The party' && text.startsWith(name)) return text;
  if (!text.startsWith('The group ')) return `${name}: ${text}`;
  return `${/ group$/i.test(name) ? name : `The group “${name}”`}${text.slice('The group'.length)}`;
}

/** Those that stand at a place, the lost aside. */
export function groupsAt({ groups }: Grouped, place: string): Group[] {
  return groups.filter((g) => g.at === place && !g.search);
}

/** Whether the DM has several groups to play. The lost do not count. */
export function isSplit({ groups }: Grouped): boolean {
  return groups.length > 1 && groups.some((g, index) => index > 0 && !g.search);
}

/** Whether something of the party's is this group's. While the party is whole, nothing needs to say. */
export function isKeptBy(c: Grouped, group: string, thing: { group?: string }): boolean {
  return (thing.group ?? mainGroup(c).id) === group;
}

/** Those whom a group has lost in a blizzard, and is searching for. */
export function lostOf({ groups }: Grouped, g: Group): Group | undefined {
  for (const other of groups) if (other.search?.by === g.id) return other;
  return undefined;
}

/** A group and its lost, who camp, eat and sleep when it does. */
export function withItsLost(c: Grouped, g: Group): Group[] {
  const lost = lostOf(c, g);
  return lost ? [g, lost] : [g];
}

export function newGroup(given: Pick<Group, 'id' | 'name' | 'at' | 'lastMealDay'>): Group {
  return {
    doings: [],
    purse: { ...NO_COINS },
    componentsGp: 0,
    wetSpares: [],
    eatRealFood: false,
    withoutWater: false,
    handling: { shareFreshFood: false, spreadOut: true, togetherMinutes: 0, holdUp: null },
    journey: null,
    trail: [],
    navigator: null,
    formation: 'loose',
    search: null,
    trailMinutes: 0,
    dailyRoll: null,
    region: { woodDc: null, forageDc: null, forageAdvantage: false },
    camp: newCamp(),
    rota: null,
    rest: null,
    lastRest: null,
    lastLongRestEnd: null,
    hazards: newHazards(),
    story: null,
    encounters: null,
    order: 'travel',
    isStuck: false,
    stint: null,
    beside: [],
    passed: [],
    ...given,
  };
}
